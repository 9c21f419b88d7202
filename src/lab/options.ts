import type { OptionTable } from '../core/options';
import { viewTable as pondViewTable } from '../pond/react/options';

export { ruleTable } from '../pond/sim/config/rule-table';

export const LESSON_NAMES = [
  'carrying-capacity',
  'boom-and-bust',
  'follow-the-leader',
  'natural-selection',
] as const;
export type LessonName = (typeof LESSON_NAMES)[number];

/** The lab's props that are not rules of the pond. `sliders` also takes a list, and `twin` and `theme` an object. */
// prettier-ignore
export const viewTable = {
  lesson: { kind: 'choice', default: 'none', choices: ['none', ...LESSON_NAMES], group: 'Lesson',
    description: 'A ready-made lesson: its question, rules, sliders and chart.' },
  sliders: { kind: 'text', default: '', group: 'Lesson',
    description: 'The rules that students can change, such as "lilyInterval, hungerRate"; or "all" or "none".' },
  twin: { kind: 'text', default: '', group: 'Lesson',
    description: 'A second pond with one rule different, such as "followChief=false"; or "none".' },
  speed: { kind: 'number', default: 1, limits: [0.1, 100], slider: [1, 100, 1], group: 'Controls',
    description: 'Pond seconds to each real second. A lesson has its own default.' },
  autoplay: { kind: 'boolean', default: false, group: 'Controls',
    description: 'Starts playing without a press, unless the visitor prefers reduced motion.' },
  link: { kind: 'text', default: '', group: 'Sharing',
    description: 'A share link to open. Left out, the lab opens one that is in the page’s address.' },
  linkPage: { kind: 'text', default: '', group: 'Sharing',
    description: 'The address that share links lead to. Left out, it is this page.' },
  linkKey: { kind: 'text', default: '', group: 'Sharing',
    description: 'The name of this lab in a link, where a page has two of one lesson. Left out, it is the lesson’s.' },
  theme: pondViewTable.theme,
  quality: pondViewTable.quality,
} as const satisfies OptionTable;

/** Each takes at most one argument, which is also the `detail` of the element's event. */
export const callbackNames = ['onPredict', 'onShare', 'onReady', 'onError'] as const;
