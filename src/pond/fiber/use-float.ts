import { useState } from 'react';
import { useCommitEffect } from '../../stage/hooks';
import type { Engine } from '../sim/api/engine';
import type { Float } from '../sim/habitat/terrain';

/** Each pond's solids, by the component that put them there. */
const floatsByEngine = new WeakMap<Engine, ReadonlyMap<object, Float>>();

function place(engine: Engine, owner: object, float?: Float): void {
  const floats = new Map(floatsByEngine.get(engine));
  if (float) floats.set(owner, float);
  else if (!floats.delete(owner)) return;
  engine.setFloats([...floats.values()]);
  floatsByEngine.set(engine, floats);
}

/** Makes a circle solid while the component is mounted. A size of 0 is none. */
export function useFloat(engine: Engine, { x, y, size }: Float): void {
  const [owner] = useState({});
  useCommitEffect(() => place(engine, owner, size ? { x, y, size } : undefined), [engine, owner, x, y, size]);
  useCommitEffect(() => () => place(engine, owner), [engine, owner]);
}
