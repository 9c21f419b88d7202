import { ECOLOGY, presets } from '../../pond/sim/config/presets';
import type { Lesson } from './lesson';

export const populationLessons = {
  'growth-curves': {
    words: {
      title: 'Growth curves',
      lilyGrowthRate: 'Lily growth',
      question: 'Can a population grow for ever?',
      prediction:
        'Four ducks start each pond. In pond B, lilies come back at once. In pond A they take time. The flock in A will…',
      choices: 'grow in a straight line|grow faster and faster|speed up, then level off',
      task: 'Play to about 1:00, and compare the two growth rates, r. Play on to 5:00, and compare the shapes. Then cull 75% of the ducks, and play 3 minutes more.',
      answer:
        'It speeds up, then levels off. While food is plentiful each duck breeds at a steady rate, so the flock doubles again and again: a J curve. In pond A more ducks leave fewer lilies for each, so growth slows, and stops at the carrying capacity K: an S curve. After a cull it climbs back to the same K. Pond B stops at 500 only because the model allows no more.',
    },
    rules: {
      ...ECOLOGY,
      initialDucks: 4,
      maxDucks: 500,
      minSpeed: 80,
      maxSpeed: 80,
      duckSize: 22,
      deathSize: 14,
      splitSize: 28,
      maxDuckSize: 32,
      duckCollisions: false,
      eatRadius: 6,
      growthPerLily: 1.5,
      hungerRate: 0.2,
      lilySize: 16,
      initialLilies: 150,
      maxLilies: 150,
      // Grazed lilies that breed logistically thin out in step with the flock, which makes the ducks logistic too.
      lilyGrowthRate: 0.35,
      lilyInterval: 1,
    },
    sliders: ['lilyGrowthRate', 'hungerRate'],
    ranges: { lilyGrowthRate: [0.1, 0.8, 0.05], hungerRate: [0.05, 0.4, 0.05] },
    twin: { rule: 'lilyGrowthRate', value: 100 },
    speed: 5,
    tools: ['inspect', 'cull'],
    charts: ['growth', 'populations'],
    tabs: ['rules', 'twins', 'answers', 'share'],
    chart: 'growth',
    measure: 'ducks',
    sweep: { rule: 'lilyGrowthRate', from: 0.2, to: 0.8, steps: 4, seeds: 3, minutes: 8 },
  },

  'carrying-capacity': {
    words: {
      title: 'Carrying capacity',
      question: 'How many ducks can a pond feed?',
      prediction: 'If lilies grow twice as often, in the long run there will be…',
      choices: 'as many ducks|twice as many|four times as many',
      task: 'Play to about 5:00 and note the 2-minute mean of the ducks. Then halve the time between lilies, and play 5 minutes more.',
      answer:
        'Twice as many. Ducks multiply until they burn food as fast as it grows, so ducks ≈ lilies a second × energy per lily ÷ hunger rate. With a lily each second, that is 1 × 8 ÷ 0.8 = 10 ducks. The number of lilies afloat hardly changes: the extra ones become extra ducks. Would better sight help? Try it.',
    },
    rules: { ...ECOLOGY, splitSize: 72, initialDucks: 3, lilyInterval: 1, initialLilies: 10, maxLilies: 100 },
    sliders: ['lilyInterval', 'growthPerLily', 'hungerRate', 'sightRadius'],
    ranges: { lilyInterval: [0.25, 3, 0.25], growthPerLily: [2, 16, 1], hungerRate: [0.2, 2, 0.1] },
    speed: 10,
    chart: 'populations',
    measure: 'ducks',
    sweep: { rule: 'lilyInterval', from: 0.5, to: 2, steps: 4, seeds: 5, minutes: 10 },
  },

  'boom-and-bust': {
    words: {
      title: 'Boom and bust',
      question: 'What happens when the food has to breed too?',
      prediction: 'Here lilies breed, as ducks do. The number of ducks will…',
      choices: 'level off|rise and fall again and again|crash to nothing',
      task: 'Play to about 6:00. Which peaks first, lilies or ducks? Look at the phase plot. Then give the ducks a reach of 30 cm.',
      answer:
        'It rises and falls again and again. Plenty of lilies feed a boom in ducks, which eat the lilies down and then starve, which lets the lilies recover. Ducks peak after lilies, so the phase plot goes round in loops. With a long reach, ducks find lilies before they can breed. The booms shrink to ripples, and the pond feeds far fewer ducks.',
    },
    rules: {
      ...ECOLOGY,
      // A typical run. With seed 1 the booms fade by themselves, before a student has changed anything.
      seed: 7,
      initialDucks: 15,
      duckSize: 32,
      deathSize: 22,
      splitSize: 40,
      maxDuckSize: 48,
      // A boom would otherwise be a traffic jam.
      duckCollisions: false,
      eatRadius: 10,
      growthPerLily: 3,
      hungerRate: 0.5,
      lilySize: 22,
      initialLilies: 80,
      maxLilies: 400,
      lilyGrowthRate: 0.15,
      lilyInterval: 0.9,
    },
    sliders: ['eatRadius', 'lilyGrowthRate', 'lilyInterval', 'hungerRate'],
    ranges: {
      eatRadius: [2, 40, 1],
      lilyGrowthRate: [0, 0.3, 0.01],
      lilyInterval: [0, 3, 0.1],
      hungerRate: [0.1, 1.5, 0.05],
    },
    speed: 10,
    chart: 'populations',
    measure: 'ducks',
    sweep: { rule: 'eatRadius', from: 10, to: 30, steps: 5, seeds: 5, minutes: 6 },
  },

  'predator-and-prey': {
    words: {
      title: 'Predator and prey',
      initialPike: 'Pike at the start',
      question: 'What do pike do to a pond?',
      prediction: 'Pike eat ducks, and ducks eat lilies. Beside pond B, which has no pike, pond A will have…',
      choices: 'fewer lilies|as many lilies|more lilies',
      task: 'Play to about 12:00. Which peak first, ducks or pike? Under Populations, compare the lilies in the two ponds. Then look at how the ducks died.',
      answer:
        'More lilies. Pike never touch a lily, but they keep down the ducks that eat them: a trophic cascade. Pike and ducks also rise and fall in turn. Many ducks feed a boom in pike, which eat the ducks down and then starve, so the pike peak after the ducks. Without pike, hunger is what limits the flock.',
    },
    rules: presets.predators,
    sliders: ['pikeHunger', 'refugeShare', 'initialPike'],
    ranges: { pikeHunger: [0.3, 1, 0.05] },
    twin: { rule: 'initialPike', value: 0 },
    speed: 20,
    tools: ['inspect', 'cull'],
    charts: ['predators', 'populations', 'phase', 'deaths'],
    chart: 'predators',
    measure: 'pike',
    sweep: { rule: 'pikeHunger', from: 0.4, to: 1, steps: 4, seeds: 4, minutes: 12 },
  },

  'follow-the-leader': {
    words: {
      title: 'Follow the leader',
      question: 'Does it pay to follow?',
      prediction: 'Ducks in pond A follow a chief. Beside the free ducks in pond B, they will eat…',
      choices: 'more|about the same|less',
      task: 'Play to about 3:00 and compare the two lines. Watch who gets each lily in pond A. Then try a new seed.',
      answer:
        'Much less. A line sweeps one strip of water, and the chief has already cleared it. Eight free ducks sweep eight strips. The twins share a seed and every other rule, so following is the cause. Real animals still follow, for safety or because the leader knows where food is. This pond has neither.',
    },
    rules: {
      ...ECOLOGY,
      initialDucks: 8,
      maxDucks: 8,
      // Ducks stay one size and the first is chief at once, so that the twins differ in following alone.
      maxChiefs: 1,
      chiefSize: 40,
      chiefStepDownSize: 9,
      maxDuckSize: 40,
      hungerRate: 0,
      whistleInterval: 10,
      initialLilies: 20,
      maxLilies: 20,
      lilyInterval: 0.2,
    },
    sliders: ['followChief', 'maxChiefs', 'followGap', 'hungerRate'],
    ranges: { maxChiefs: [1, 8, 1], hungerRate: [0, 1.5, 0.1] },
    twin: { rule: 'followChief', value: false },
    speed: 5,
    chart: 'averages',
    measure: 'mealRate',
    sweep: { rule: 'maxChiefs', from: 1, to: 7, steps: 4, seeds: 5, minutes: 4 },
  },

  'mark-and-recapture': {
    words: {
      title: 'Mark and recapture',
      question: 'How can you count ducks without counting them all?',
      prediction:
        'You net and ring some ducks, then at once cast again in the same place. Your estimate will be…',
      choices: 'too low|about right|too high',
      task: 'Cast the net twice in one place. Skip 1 min and cast again, three times over. For each haul work out M × C ÷ R, and give your best estimate.',
      answer:
        'Too low. The method takes the ringed share of the net, R ÷ C, for the ringed share of the pond, M ÷ N, so N ≈ M × C ÷ R. That holds only once the ringed ducks have mixed with the rest. Cast too soon and nearly every duck in the net has a ring, so the pond seems to hold one netful. Later hauls still differ by luck: take their mean.',
    },
    // Nobody is born and nobody dies, as the method assumes.
    rules: {
      ...ECOLOGY,
      initialDucks: 137,
      duckSize: 26,
      hungerRate: 0,
      duckCollisions: false,
      initialLilies: 0,
      lilyInterval: 0,
    },
    sliders: ['netRadius'],
    speed: 1,
    tools: ['net'],
    charts: ['hauls'],
    tabs: ['rules', 'answers', 'share'],
    chart: 'hauls',
    measure: 'ducks',
    sweep: { rule: 'netRadius', from: 100, to: 300, steps: 3, seeds: 3, minutes: 1 },
    hidesCount: true,
  },
} satisfies Record<string, Lesson>;
