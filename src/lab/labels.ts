import type { Option } from '../core/options';
import { titleOf } from '../core/read-value';
import { TICKS_PER_SECOND } from '../core/tick';
import { formatTime } from '../pond/react/format-time';
import { ruleTable } from '../pond/sim/config/rule-table';
import { refusals } from './run/lab-error';
import type { RuleName, RuleValue } from './run/record';
import type { Measure } from './run/sample';

/** Words in braces are filled in. docs/lab.md says where each group is shown. */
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
  marker: 'Tap the pond: {tool}. Arrow keys aim.',
  placed: 'Added: {tool}.',
  colourBy: 'Colour by',
  plain: 'Colour…',
  traitSize: 'Size (px)',
  traitSpeed: 'Speed (px/s)',
  traitAge: 'Age (s)',
  pickDuck: 'Tap a duck to follow it.',
  pickPlace: 'Tap the water to add one.',
  nextDuck: 'Next duck',
  unfollow: 'Stop following',
  duck: 'Duck {id}',
  duckGone: 'Duck {id} is not in the pond now.',
  duckFacts: '{size} px · {speed} px/s · {age} s old',
  childOf: 'child of {id}',
  chief: 'chief',
  follower: 'follower',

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
  size: 'Mean size (px)',
  speed: 'Mean speed (px/s)',
  mealRate: 'Meals per duck per minute',
  mealRateAxis: 'Meals/duck/min',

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

  share: 'Save and share',
  shareNote: 'A link or a pond file holds the run up to the moment shown, with every tap and change.',
  copyLink: 'Copy link',
  link: 'Link to this moment',
  copied: 'Link copied.',
  copyByHand: 'Select the link and copy it.',
  saveCsv: 'Save data (CSV)',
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
};

/** Where the reference speaks of other rules by their names in code. */
const RULE_HINTS: Partial<Record<RuleName, string>> = {
  eatRadius: 'A duck eats a lily whose centre is this near its own. At 0, any touch will do.',
  lilyGrowthRate: 'How fast lilies breed while there is room. 0 is off.',
  splitSize: 'A duck of this size divides in two. 0 is off.',
  speedMutation: 'How far a duckling’s speed tends to be from its parent’s.',
  speedCost: 'Extra hunger at 100 px/s. Twice the speed costs four times as much.',
};

/** Every string that the lab shows or says. A rule's name is under its own key, and its hint under `…Hint`. */
export type LabLabels = typeof words & Record<RuleName | `${RuleName}Hint`, string>;

export const defaultLabels = {
  ...Object.fromEntries(
    Object.entries(ruleTable).flatMap(([name, { description }]) => [
      [name, RULE_WORDS[name as RuleName] ?? titleOf(name)],
      [`${name}Hint`, RULE_HINTS[name as RuleName] ?? description],
    ]),
  ),
  ...words,
} as LabLabels;

export function axisLabel(measure: Measure, labels: LabLabels): string {
  return labels[measure === 'mealRate' ? 'mealRateAxis' : measure];
}

export function unitOf(rule: RuleName): string {
  const option: Option = ruleTable[rule];
  return (option.kind === 'number' && option.unit) || '';
}

/** Such as "Hunger rate (px/s)". */
export function ruleHeading(rule: RuleName, labels: LabLabels): string {
  return unitOf(rule) ? `${labels[rule]} (${unitOf(rule)})` : labels[rule];
}

export function showRuleValue(value: RuleValue, labels: LabLabels): string {
  if (typeof value === 'boolean') return value ? labels.on : labels.off;
  return typeof value === 'number' ? `${+value.toPrecision(6)}` : value;
}

/** Such as "Hunger rate: 0.8 px/s". */
export function showRule(rule: RuleName, value: RuleValue, labels: LabLabels): string {
  return `${labels[rule]}: ${showRuleValue(value, labels)} ${unitOf(rule)}`.trim();
}

/** Such as 2:39; or between two seconds, which each have numbers of their own, 2:39.57. */
export function showMoment(seconds: number): string {
  const part = (Math.round(seconds * TICKS_PER_SECOND) % TICKS_PER_SECOND) / TICKS_PER_SECOND;
  return formatTime(seconds) + (part ? part.toFixed(2).slice(1) : '');
}
