import type { Engine } from './engine';
import type { World } from './world';

/** For the scene and the sound, which read `world.events` in place and must not change the pond. */
export function watchEvents(engine: Engine, watcher: (world: World) => void): () => void {
  engine.watchers = [...engine.watchers, watcher];
  return () => {
    engine.watchers = engine.watchers.filter((other) => other !== watcher);
  };
}
