import type { Input } from '../../pond/sim/api/inputs';
import type { Palette } from '../../pond/theme/theme';
import type { StageHandle } from '../../stage/types';
import type { Colours } from '../charts/plot';
import type { Player } from '../run/player';
import type { Run } from '../run/run';
import type { LabConfig } from './config';
import type { PondLabProps } from './types';

export interface Notice {
  readonly text: string;
  readonly warns?: boolean;
}

/** What every part of one lab is given. */
export interface Lab extends LabConfig {
  readonly props: PondLabProps;
  readonly player: Player;
  readonly run: Run;
  readonly palette: Palette;
  readonly colours: Colours;
  /** The view of each pond, while it is mounted. */
  readonly stages: Map<number, StageHandle | null>;
  /** CSV files are for a spreadsheet that writes 1,5. */
  readonly decimalComma: boolean;
  setDecimalComma(on: boolean): void;
  /** Tells the student. */
  showNotice(notice: Notice | null): void;
  /** Tells the author, once. */
  report(error: Error): void;
  /** Changes the run. If that is refused, the student is told why. */
  change(action: (run: Run) => void): void;
  /** A student's tap, or change of rule. */
  apply(input: Input): void;
  /** Waits for a seek, and reports a custom rule that fails on the way. */
  travel(seek: Promise<boolean>): Promise<boolean>;
}

export const randomSeed = (): number => 1 + Math.floor(Math.random() * 99_999);
