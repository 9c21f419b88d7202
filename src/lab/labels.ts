import type { Option } from '../core/options';
import { titleOf } from '../core/read-value';
import { TICKS_PER_SECOND } from '../core/tick';
import { formatTime } from '../pond/react/format-time';
import { ruleTable } from '../pond/sim/config/rule-table';
import { ruleHints } from './rule-hints.generated';
import { refusals } from './run/lab-error';
import type { RuleName, RuleValue } from './run/record';
import type { Measure } from './run/sample';

/** Words in braces are filled in. */
const words = {
  name: 'Pond lab',

  title: '',
  question: '',
  prediction: '',
  /** Separated by "|". */
  choices: '',
  task: '',
  answer: '',
  predict: 'Predict',
  test: 'Test',
  explain: 'Show the explanation',
  youPredicted: 'You predicted: {choice}',

  pond: 'Pond',
  description: 'A pond seen from above. Ducks: {ducks}. Lilies: {lilies}.',
  tools: 'What a tap does',
  inspect: 'Inspect',
  placeDuck: 'Duck',
  placeLily: 'Lily',
  placeRock: 'Rock',
  placeFood: 'Koi food',
  catch: 'Catch',
  cull: 'Cull',
  net: 'Net',
  pickPrey: 'Tap a duck to catch it.',
  preyTally: 'Caught so far: {count}.',
  plumageTally: 'Caught so far: {pale} pale, {dark} dark.',
  missed: 'Missed.',
  pickNet: 'Tap the water to cast the net. It rings every duck in it, and lets them go.',
  haul: 'In the net: {netted}, of which {recaptured} had a ring already.',
  cullNote: 'Chance picks which ducks die.',
  cullShare: 'Share to cull',
  cullNow: 'Cull now',
  cullTally: 'Culled so far: {count}.',
  marker: 'Tap the pond: {tool}. Arrow keys aim.',
  placed: 'Added: {tool}.',
  colourBy: 'Colour by',
  plain: 'Colour…',
  traitSize: 'Energy',
  traitSpeed: 'Speed (cm/s)',
  traitAge: 'Age (s)',
  pickDuck: 'Tap a duck to follow it.',
  pickPlace: 'Tap the water to add one.',
  nextDuck: 'Next duck',
  unfollow: 'Stop following',
  duck: 'Duck {id}',
  duckGone: 'Duck {id} is not in the pond now.',
  duckFacts: 'energy {size} · {speed} cm/s · {age} s old',
  childOf: 'child of {id}',
  chief: 'chief',
  follower: 'follower',
  free: 'free',
  pale: 'pale',
  dark: 'dark',
  hasRing: 'ringed',
  /** A pond pixel is a centimetre to a student, and a duck's size is its energy. */
  lengthUnit: 'cm',
  energyUnit: 'energy',

  play: 'Play',
  pause: 'Pause',
  step: 'Step 1 s',
  skip: 'Skip 1 min',
  reset: 'Reset',
  timeline: 'Timeline',
  playSpeed: 'Speed',
  slowed: 'This device reaches about {speed}×.',
  timelineHint: 'Drag the timeline to go back to any moment.',
  seeking: 'Running to {time}…',
  stop: 'Stop',
  rewound: 'You are in the past. Play to watch it again, or change something to go on differently.',
  ducksCapped: 'The limit of {cap} ducks is what holds the population, not the food.',
  liliesCapped: 'Lilies are at their limit of {cap}, so no more can grow.',
  hiddenRules: 'This run has other rules than this lab ({rules}). Reset brings back the lab’s own.',
  ruleFailed: 'A rule that this page adds to the pond has gone wrong.',
  failed: 'That did not work.',
  details: 'Details',
  dismiss: 'Dismiss',

  charts: 'Charts',
  populations: 'Populations',
  averages: 'Averages',
  phase: 'Phase plot',
  histogram: 'Histogram',
  growth: 'Growth curve',
  predators: 'Ducks and pike',
  plumage: 'Plumage',
  causes: 'Deaths',
  measures: 'Measures',
  hauls: 'Hauls',
  estimates: 'Estimates',
  measure: 'Measure',
  table: 'Table',
  meanValue: 'mean {value}',
  recentMean: '2-min mean {value}',
  time: 'Time (min:s)',
  timeInSeconds: 'Time (s)',
  ducks: 'Ducks',
  lilies: 'Lilies',
  fish: 'Koi',
  chiefs: 'Chiefs',
  births: 'Births so far',
  deaths: 'Deaths so far',
  meals: 'Meals so far',
  size: 'Mean energy',
  speed: 'Mean speed (cm/s)',
  mealRate: 'Meals per duck per minute',
  mealRateAxis: 'Meals/duck/min',
  pike: 'Pike',
  darkDucks: 'Dark ducks',
  darkPercent: 'Dark ducks (%)',
  palePercent: 'Pale ducks (%)',
  percentAxis: 'Share of the flock (%)',
  oneColorAt: 'Time to one colour (s)',
  starved: 'Starved',
  eaten: 'Eaten by pike',
  caught: 'Caught by hand',
  culled: 'Culled',
  exponential: 'J curve',
  logistic: 'S curve',
  exponentialFit: 'r = {rate} a minute',
  logisticFit: 'r = {rate} a minute, K\u00a0=\u00a0{capacity}',
  duckId: 'Duck',
  parentId: 'Parent',
  role: 'Role',
  ringed: 'Ringed',

  noHauls: 'Each cast of the net will be listed here.',
  ringedBefore: 'Ringed before (M)',
  netted: 'In the net (C)',
  recaptured: 'Ringed in the net (R)',
  formula: 'M\u00a0×\u00a0C\u00a0÷\u00a0R',
  estimate: 'Estimate',
  yourEstimate: 'How many ducks are in the pond?',
  estimateHint: 'You get one estimate, and then see the true count.',
  reveal: 'Check my estimate',
  revealed: 'You estimated {estimate}. The true count is {count}.',
  trueCount: 'True count',
  unknownCount: 'unknown',

  panels: 'Experiments',
  rules: 'Rules',
  on: 'on',
  off: 'off',
  atReset: 'Applies from the next reset.',
  notANumber: '{name} needs a number, such as 2.5.',
  notWhole: '{name} needs a whole number.',
  ambiguous:
    '{name} could be read in two ways. Write it with no mark between the thousands, and a point for decimals.',
  newSeed: 'New seed',
  seedHint: 'The same seed gives the same luck. A new one starts again.',
  restore: 'Restore the rules',

  twins: 'Twin ponds',
  twinsNote: 'Two ponds from one seed, with one rule different. Both get every tap and every other change.',
  twinRule: 'Rule that differs',
  twinPending: 'Not in force yet: start the twins to use it. Pond B still has “{rule}”.',
  startTwins: 'Start twins from 0:00',
  endTwins: 'Back to one pond',

  sweep: 'Sweep',
  sweepNote: 'Runs the present rules many times, and measures the second half of each run.',
  sweepRule: 'Rule to vary',
  from: 'From',
  to: 'To',
  steps: 'Values',
  seeds: 'Seeds',
  minutes: 'Minutes a run',
  outOfRange: '{name} must be from {low} to {high}.',
  runSweep: 'Run sweep',
  cancel: 'Cancel',
  sweepEmpty: 'The plot of your sweep will be here.',
  sweepProgress: '{done} of {total} runs done',
  sweepCancelled: 'Cancelled after {done} of {total} runs',
  sweepOutdated: 'The rules have changed since this sweep.',
  mean: 'Mean',
  deviation: 'Standard deviation',
  spread: '± 1 standard deviation',
  oneRun: 'One run',
  runs: 'Runs',
  lowest: 'Lowest',
  highest: 'Highest',
  diedOut: 'Died out',

  answers: 'Your answers',
  answersNote:
    'Your answers are kept on this computer, and go into your link and your pond file. Nothing is sent anywhere.',
  answersNotKept:
    'This browser will not keep your answers. Copy a link or save a pond file before you leave.',
  studentName: 'Name',
  predicted: 'Prediction',
  claim: 'Claim',
  claimHint: 'Answer the question in a sentence.',
  evidence: 'Evidence',
  evidenceHint: 'Give the numbers from your run that support it.',
  reasoning: 'Reasoning',
  reasoningHint: 'Say why those numbers lead to your claim.',
  answerFull: 'That is as much as this box holds.',
  printReport: 'Print report',
  clearAnswers: 'Clear my answers',
  answersCleared: 'Your answers to every lesson are cleared from this computer.',
  undo: 'Undo',
  othersAnswers: 'The answers on show came with the link or file. Yours are kept.',
  backToOwn: 'Back to mine',
  keepOthers: 'Replace mine with these',
  changed: 'What was changed',
  unchanged: 'Nothing',
  atStart: 'At the start',
  moreChanges: 'and {count} more',
  finalNumbers: 'Final numbers',

  classView: 'Class view',
  classNote: 'For teachers. Each run is replayed on this computer, and nothing is sent anywhere.',
  pasteLinks: 'Paste a column of links, or drop pond files here',
  checkLinks: 'Check links',
  chooseFiles: 'Choose files',
  saveClass: 'Save the list (CSV)',
  clearList: 'Empty the list',
  close: 'Close',
  resume: 'Go on',
  noLink: 'There is no link on this line.',
  noLinks: 'There is no link in that.',
  classProgress: '{done} of {total} checked',
  line: 'Line {line}',
  source: 'From',
  lesson: 'Lesson',
  replay: 'Replay',
  writtenAnswers: 'Answers',
  open: 'Open',
  openRun: 'Open the run of {name}',
  verdictWaiting: 'Not checked yet',
  verdictExact: 'Matched',
  verdictDiffers: 'Did not match',
  verdictOtherEngine: 'Did not match: another version of the model',
  verdictNoPast: 'Begins from a saved pond, whose past cannot be checked',
  verdictTooLong: 'Too long to check here. Open it instead',
  verdictRefused: 'Cannot be opened. {reason}',

  share: 'Save and share',
  shareNote: 'A link or a pond file holds the run up to the moment shown, with every tap and change.',
  copyLink: 'Copy link',
  link: 'Link to this moment',
  copied: 'Link copied.',
  copyByHand: 'Select the link and copy it.',
  saveCsv: 'Save data (CSV)',
  saveDucks: 'Save each duck (CSV)',
  decimalComma: 'Decimal commas (1,5)',
  savePicture: 'Save picture',
  saveFile: 'Save pond file',
  openFile: 'Open pond file',
  pasteLink: 'Paste a link',
  openLink: 'Open link',
  linkOpened: 'This is the shared moment, replayed exactly. Drag the timeline to see how it came about.',
  linkDiffers: 'This replay came out differently from the run that was shared.',
  linkOtherEngine:
    'This link was made with another version of the model, and its replay came out differently.',
  koiUnchecked: 'A link of this age cannot tell whether the koi swam the same way.',
  otherLab: 'It was made in another lab, “{name}”, which may ask another question.',
  fileOpened: 'Opened {name}.',
  fileExact: 'Its past replayed exactly. Drag the timeline to see how it came about.',
  fileDiffers:
    'This file’s rules and taps do not lead to its ponds, so it may have been edited. The timeline starts where it was saved.',
  fileOtherEngine:
    'This file was made with another version of the model, and its replay came out differently. The timeline starts where it was saved.',
  linkRefused: 'This link cannot be opened. {reason} Your run is as it was.',
  fileRefused: 'This file cannot be opened. {reason} Your run is as it was.',
  ...refusals,
};

/** Where a rule's own name, spelt out, would not do for a student. */
const RULE_WORDS: Partial<Record<RuleName, string>> = {
  initialDucks: 'Ducks at the start',
  initialLilies: 'Lilies at the start',
  maxDucks: 'Limit on ducks',
  maxLilies: 'Limit on lilies',
  birthInterval: 'Time between hatchings',
  lilyInterval: 'Time between lilies',
  eatRadius: 'Reach',
  sightRadius: 'Sight',
  followChief: 'Follow the chief',
  followGap: 'Gap in the line',
  maxChiefs: 'Chiefs',
  minSpeed: 'Slowest starting speed',
  maxSpeed: 'Fastest starting speed',
  speedCost: 'Cost of speed',
  speedMutation: 'Mutation',
  duckSize: 'Energy at birth',
  maxDuckSize: 'Most energy',
  growthPerLily: 'Energy per lily',
  deathSize: 'Energy to starve at',
  splitSize: 'Energy to divide at',
  chiefSize: 'Energy to become chief',
  chiefStepDownSize: 'Energy to step down at',
  initialPike: 'Pike',
  pikePause: 'Pause after a catch',
  pikeBreed: 'Pike breed and starve',
  pikeMeal: 'Pike energy per duck',
  refugeShare: 'Share of reeds',
  darkShare: 'Share of dark ducks',
  plumageMutation: 'Colour mutation',
  waterShade: 'Water',
};

/** Where the reference speaks of other rules by their names in code. */
const RULE_HINTS: Partial<Record<RuleName, string>> = {
  eatRadius: 'A duck eats a lily whose centre is this near its own. At 0, any touch will do.',
  lilyGrowthRate: 'How fast lilies breed while there is room. 0 is off.',
  splitSize: 'A duck with this much energy divides in two. 0 is off.',
  speedMutation: 'How far a duckling’s speed tends to be from its parent’s.',
  speedCost: 'Extra hunger at 100 cm/s. Twice the speed costs four times as much.',
  duckSize: 'The energy of a duck that hatches. The more a duck has, the larger it is.',
  maxDuckSize: 'A duck can store no more energy than this.',
  growthPerLily: 'Energy that a duck gains from one lily.',
  hungerRate: 'Energy that a hungry duck burns each second.',
  deathSize: 'A duck dies when its energy falls to this.',
  chiefSize: 'A duck with this much energy becomes chief, if a place is free.',
  chiefStepDownSize: 'With less energy than this a chief steps down, and its line scatters.',
  initialPike: 'Moving it adds or removes pike at once.',
  refugeShare: 'Pike catch nothing among the reeds. 0.2 is a fifth of the water.',
  darkShare: 'Moving it deals every duck its colour again. 0.25 is one in four.',
  plumageMutation: 'The chance that a duckling has the other colour than its parent.',
  camouflage: 'At 0.5, a pike must come twice as close to a duck that matches the water.',
  waterShade: 'It hides the ducks that match it.',
};

/** Every string that the lab shows or says. A rule's name is under its own key, and its hint under `…Hint`. */
export type LabLabels = typeof words & Record<RuleName | `${RuleName}Hint`, string>;

export const defaultLabels = {
  ...Object.fromEntries(
    Object.entries(ruleHints).flatMap(([name, hint]) => [
      [name, RULE_WORDS[name as RuleName] ?? titleOf(name)],
      [`${name}Hint`, RULE_HINTS[name as RuleName] ?? hint],
    ]),
  ),
  ...words,
} as LabLabels;

export const TOOL_LABELS = {
  inspect: 'inspect',
  duck: 'placeDuck',
  lily: 'placeLily',
  rock: 'placeRock',
  food: 'placeFood',
  catch: 'catch',
  cull: 'cull',
  net: 'net',
} as const;
export type Tool = keyof typeof TOOL_LABELS;

export function axisLabel(measure: Measure | 'oneColorAt', labels: LabLabels): string {
  return labels[measure === 'mealRate' ? 'mealRateAxis' : measure];
}

/** Their names say "energy", so their values need no unit. */
const ENERGIES: readonly RuleName[] = [
  'duckSize',
  'maxDuckSize',
  'growthPerLily',
  'deathSize',
  'splitSize',
  'chiefSize',
  'chiefStepDownSize',
];
const ENERGY_RATES: readonly RuleName[] = ['hungerRate', 'speedCost', 'pikeHunger'];

/** As a student reads it. */
export function unitOf(rule: RuleName, labels: LabLabels): string {
  const option: Option = ruleTable[rule];
  if (ENERGY_RATES.includes(rule)) return `${labels.energyUnit}/s`;
  return option.kind === 'number' && !ENERGIES.includes(rule)
    ? (option.unit ?? '').replace('px', labels.lengthUnit)
    : '';
}

/** Such as "Hunger rate (energy/s)". */
export function ruleHeading(rule: RuleName, labels: LabLabels): string {
  const unit = unitOf(rule, labels);
  return unit ? `${labels[rule]} (${unit})` : labels[rule];
}

export function showRuleValue(value: RuleValue, labels: LabLabels): string {
  if (typeof value === 'boolean') return value ? labels.on : labels.off;
  if (value === 'pale' || value === 'dark') return labels[value];
  return typeof value === 'number' ? `${+value.toPrecision(6)}` : value;
}

/** Such as "Hunger rate: 0.8 energy/s". */
export function showRule(rule: RuleName, value: RuleValue, labels: LabLabels): string {
  return `${labels[rule]}: ${showRuleValue(value, labels)} ${unitOf(rule, labels)}`.trim();
}

/** Such as 2:39; or between two seconds, which each have numbers of their own, 2:39.57. */
export function showMoment(seconds: number): string {
  const part = (Math.round(seconds * TICKS_PER_SECOND) % TICKS_PER_SECOND) / TICKS_PER_SECOND;
  return formatTime(seconds) + (part ? part.toFixed(2).slice(1) : '');
}
