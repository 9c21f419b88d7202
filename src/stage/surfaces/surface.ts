import type { Picture, PictureHost } from '../picture';
import type { Size } from '../types';

/** Puts a picture in a scene graph, and renders it when told to. */
export interface Surface {
  /** Nothing but `dispose` may be called before this. */
  readonly ready: Promise<void>;
  resize(size: Size, pixelRatio: number): void;
  /** `seconds` is the time for which the stage has been drawing. */
  render(seconds: number): void;
  dispose(): void;
}

export type CreateSurface = (
  picture: Pick<Picture<unknown>, 'object' | 'camera'>,
  host: PictureHost,
) => Surface;
