import { createContext, useContext } from 'react';
import type { Runtime } from '../runtime/runtime';
import type { PondView } from '../runtime/view';
import { PondError } from '../sim/config/pond-error';

/** The pond that some fiber content lies in. There, the pond's place (x, y) is at (x, −y, 0). */
export interface Space {
  readonly runtime: Runtime;
  readonly view: PondView;
  /** Reports what the content threw outside a render, and takes the content away. */
  fail(cause: unknown): void;
}

export const SpaceContext = /* @__PURE__ */ createContext<Space | null>(null);

export function useSpace(user: string): Space {
  const space = useContext(SpaceContext);
  if (space) return space;
  throw new PondError(`${user} must be in a pond's scene prop, or among the children of a PondScene.`);
}

/** The order of a frame, as `useFrame` priorities. Those below 0 leave the rendering to fiber, and come before the page's own. */
export const PRIORITY = { pose: -0.3, follow: -0.2, paint: -0.1, render: 1 } as const;
