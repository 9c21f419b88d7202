import { useModule } from '../../stage/use-module';
import type { Runtime } from '../runtime/runtime';
import type { Gardens } from '../scene/gardens';
import { compose } from '../theme/composition';
import { hasLand, type SceneryName } from '../theme/scenery';
import { useRuntimeValue } from './use-runtime';

const load = (): Promise<typeof import('../scene/gardens')> => import('../scene/gardens');

/** The code for the other gardens and the landmarks, if this pond has one. `arrival` lets a first frame wait for it. */
export function useGardens(
  runtime: Runtime,
  scenery: SceneryName,
  sceneIsWanted: boolean,
  report: (error: Error) => void,
): { Gardens: typeof Gardens | undefined; arrival(): unknown } {
  const seed = useRuntimeValue(runtime, () => runtime.engine.world.seed);
  const isNeeded = scenery === 'garden' ? compose(seed).landmark !== 'none' : hasLand(scenery);
  const code = useModule('the garden', isNeeded && sceneIsWanted, load, report);
  return { Gardens: code?.Gardens, arrival: () => isNeeded && load().catch(() => {}) };
}
