import { isRecord } from '../core/options';
import type { RuleChanges } from '../pond/sim/api/types';
import type { Rules } from '../pond/sim/config/rules.generated';
import type { LabLabels } from './labels';
import type { RuleName, Twin } from './run/record';
import type { Measure } from './run/sample';

export const LESSON_NAMES = [
  'carrying-capacity',
  'boom-and-bust',
  'follow-the-leader',
  'natural-selection',
] as const;
export type LessonName = (typeof LESSON_NAMES)[number];

export type ChartName = 'populations' | 'averages' | 'phase' | 'histogram';
export const TRAITS = ['size', 'speed', 'age'] as const;
export type Trait = (typeof TRAITS)[number];

export interface SweepPlan {
  readonly rule: RuleName;
  readonly from: number;
  readonly to: number;
  readonly steps: number;
  readonly seeds: number;
  readonly minutes: number;
}

export interface Lesson {
  readonly words: Partial<LabLabels>;
  readonly rules: Partial<Rules>;
  readonly sliders: readonly RuleName[];
  /** Where a slider's usual range would hide what matters. */
  readonly ranges?: Partial<Record<RuleName, readonly [min: number, max: number, step: number]>>;
  readonly twin?: Twin;
  readonly speed: number;
  readonly chart: ChartName;
  /** What the sweep plots at first, and the chart of averages if it is an average. */
  readonly measure: Measure;
  readonly colourBy?: Trait;
  readonly sweep: SweepPlan;
}

/** Blind ducks that are always hungry, and come only from other ducks. */
const ECOLOGY = {
  fishCount: 0,
  rockCount: 0,
  maxChiefs: 0,
  birthInterval: 0,
  sightRadius: 0,
  hungerDelay: 0,
  maxDucks: 400,
} as const;

/** The lesson that a run was made in. Its rules are the run's preset, whatever a student has laid over them. */
export function lessonOf({ preset }: RuleChanges): LessonName | undefined {
  if (!isRecord(preset)) return undefined;
  return LESSON_NAMES.find((name) =>
    Object.entries(lessons[name].rules).every(
      ([rule, value]) => rule === 'seed' || preset[rule as RuleName] === value,
    ),
  );
}

export const lessons: Readonly<Record<LessonName | 'none', Lesson>> = {
  none: {
    words: {},
    rules: {},
    sliders: ['maxDucks', 'birthInterval', 'splitSize', 'lilyInterval', 'maxLilies', 'hungerRate'],
    speed: 1,
    chart: 'populations',
    measure: 'size',
    sweep: { rule: 'lilyInterval', from: 1, to: 9, steps: 5, seeds: 5, minutes: 5 },
  },

  'carrying-capacity': {
    words: {
      title: 'Carrying capacity',
      question: 'How many ducks can a pond feed?',
      prediction: 'If lilies grow twice as often, in the long run there will be…',
      choices: 'as many ducks|twice as many|four times as many',
      task: 'Play to about 5:00 and note the 2-minute mean of the ducks. Then halve the time between lilies, and play 5 minutes more.',
      answer:
        'Twice as many. Ducks multiply until they burn food as fast as it grows, so ducks ≈ lilies a second × growth per lily ÷ hunger rate. With a lily each second, that is 1 × 8 ÷ 0.8 = 10 ducks. The number of lilies afloat hardly changes: the extra ones become extra ducks. Would better sight help? Try it.',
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
      task: 'Play to about 6:00. Which peaks first, lilies or ducks? Look at the phase plot. Then give the ducks a reach of 30 px.',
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

  'natural-selection': {
    words: {
      title: 'Natural selection',
      minSpeed: 'Starting speed',
      question: 'Is faster always fitter?',
      prediction:
        'Ducklings inherit speed. Fast ducks find more lilies, but burn more. Pond A starts slow and pond B fast. In half an hour…',
      choices: 'both will be fast|both will be slow|they will meet between',
      task: 'Play to about 30:00, and watch the two mean speeds. Then set the cost of speed to 0, and play 10 minutes more.',
      answer:
        'They meet between. Food found grows in step with speed, but the cost grows with its square, so a middling speed leaves most over for young. No duck changes its own speed: those near the best speed just leave more ducklings. With no cost, faster is always better, and speed keeps rising.',
    },
    rules: {
      ...ECOLOGY,
      // A typical run. Seed 1 drifts further from the best speed than any other of the first 20.
      seed: 3,
      initialDucks: 24,
      duckSize: 32,
      deathSize: 20,
      splitSize: 44,
      maxDuckSize: 52,
      duckCollisions: false,
      growthPerLily: 4,
      hungerRate: 0.4,
      lilySize: 18,
      initialLilies: 60,
      maxLilies: 200,
      lilyInterval: 0.15,
      // The twin raises the slowest, and the fastest gives way to it, so one rule sets every first duck's speed.
      minSpeed: 40,
      maxSpeed: 40,
      speedMutation: 8,
      speedCost: 0.5,
    },
    sliders: ['speedCost', 'speedMutation', 'hungerRate'],
    ranges: { speedCost: [0, 1.5, 0.05], hungerRate: [0.1, 1, 0.05] },
    twin: { rule: 'minSpeed', value: 160 },
    speed: 50,
    chart: 'averages',
    measure: 'speed',
    colourBy: 'speed',
    sweep: { rule: 'speedCost', from: 0.25, to: 1, steps: 4, seeds: 4, minutes: 20 },
  },
};
