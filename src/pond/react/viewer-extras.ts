import type { StageHandle } from '../../stage/types';
import type { PondView } from '../runtime/view';
import type { Point } from '../sim/api/types';

/** What the package's other components may ask of a view. None of it is public. */
export interface ViewerExtras {
  /** Copied onto the scene's view. */
  marks?: Partial<Pick<PondView, 'highlightId' | 'colourBy' | 'colourRange'>>;
  /** Takes taps, in pond pixels, in place of the `tap` prop, even while paused. */
  onTap?(at: Point): void;
  /** The keyboard marker's name, with `onTap`. */
  tapLabel?: string;
  /** The pond keeps its shape, whatever its box's. */
  fixedShape?: boolean;
  /** The pond runs even while this view is out of sight. */
  runsUnseen?: boolean;
  /** Nothing else shows this pond, so it rests if it cannot be drawn. */
  onlyView?: boolean;
  /** The handle's `picture()` gives a PNG. */
  onHandle?(handle: StageHandle | null): void;
}
