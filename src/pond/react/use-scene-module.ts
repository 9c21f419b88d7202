import { useModule } from '../../stage/use-module';

/** What a hook needs to load a part of the scene. */
export interface SceneLoading {
  /** The stage has asked for the scene. Until then three must not load. */
  readonly sceneIsWanted: boolean;
  report(error: Error): void;
}

/** `useModule` for code that needs three. `arrival` lets a first frame wait for it. */
export function useSceneModule<Module>(
  feature: string,
  isNeeded: boolean,
  load: () => Promise<Module>,
  { sceneIsWanted, report }: SceneLoading,
): { code: Module | null | undefined; arrival(): unknown } {
  const code = useModule(feature, isNeeded && sceneIsWanted, load, report);
  return { code, arrival: () => isNeeded && load().catch(() => {}) };
}
