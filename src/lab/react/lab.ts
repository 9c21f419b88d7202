import type { Dispatch, SetStateAction } from 'react';
import type { Input } from '../../pond/sim/api/inputs';
import type { RuleChanges } from '../../pond/sim/api/types';
import type { Palette } from '../../pond/theme/theme';
import type { StageHandle } from '../../stage/types';
import type { Plot } from '../charts/plot';
import type { PlotSource } from '../charts/time-plot';
import type { Colours } from '../colours';
import type { Player } from '../run/player';
import type { Run } from '../run/run';
import type { LabConfig } from './config';
import type { Notice } from './notices';
import type { PondLabProps } from './types';
import type { Answers } from './use-answers';

/** What one part of a lab leaves for another. Setting it renders nothing. */
export interface LabMemory {
  /** The view of each pond, while it is mounted. */
  readonly stages: Map<number, StageHandle | null>;
  /** Makes the plot of the chart that is open, if it has one. */
  plot?: ((source: PlotSource) => Plot) | undefined;
  /** The rules at the end of the `link` prop's run, which count as the lab's own. */
  authorsRules?: RuleChanges;
}

/** What every part of one lab is given. */
export interface Lab extends LabConfig {
  readonly props: PondLabProps;
  readonly player: Player;
  readonly run: Run;
  readonly palette: Palette;
  readonly colours: Colours;
  readonly memory: LabMemory;
  readonly answers: Answers;
  /** Nothing may show how many ducks there are, as the student has yet to estimate it. */
  readonly isCountHidden: boolean;
  readonly isClassOpen: boolean;
  setClassOpen(isOpen: boolean): void;
  /** CSV files are for a spreadsheet that writes 1,5. */
  readonly decimalComma: boolean;
  setDecimalComma(on: boolean): void;
  /** Tells the student. */
  showNotice: Dispatch<SetStateAction<Notice | null>>;
  /** Takes the notice down, unless it is the refusal of some other field than this. */
  clearNotice(field?: string): void;
  /** Tells the author, once. */
  report(error: Error): void;
  /** Changes the run. If that is refused, the student is told why. */
  change(action: (run: Run) => void, field?: string): void;
  /** A student's tap, or change of rule. */
  apply(input: Input, field?: string): void;
  /** Waits for a seek, and reports a custom rule that fails on the way. */
  travel(seek: Promise<boolean>): Promise<boolean>;
}

/** The lab's name in links and files. */
export function linkKeyOf({ looks: { linkKey, lesson } }: LabConfig): string {
  return linkKey || (lesson === 'none' ? 'pond-lab' : lesson);
}

/** What its files are called. */
export function fileNameOf(lab: LabConfig): string {
  const key = linkKeyOf(lab);
  return key === 'pond-lab' ? 'pond' : key;
}

export const randomSeed = (): number => 1 + Math.floor(Math.random() * 99_999);
