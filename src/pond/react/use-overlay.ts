import { useEffect, useState } from 'react';

type OverlayModule = typeof import('./overlay/Overlay');
type SceneModule = typeof import('../scene/pond-picture');

/**
 * Loads the controls apart from the app's first chunk. The scene waits for them, so a pond never moves
 * without its pause button, and a failure of either is reported once.
 */
export function useOverlay(): {
  overlay: OverlayModule | undefined;
  loadScene(): Promise<SceneModule>;
  sceneIsWanted: boolean;
} {
  const [sceneIsWanted, setSceneIsWanted] = useState(false);
  const [overlay, setOverlay] = useState<OverlayModule>();
  useEffect(() => {
    // Not under jsdom, where an update after the test has rendered would warn.
    if (typeof IntersectionObserver === 'function') import('./overlay/Overlay').then(setOverlay, () => {});
  }, []);
  const loadScene = async (): Promise<SceneModule> => {
    setSceneIsWanted(true);
    return (await Promise.all([import('../scene/pond-picture'), import('./overlay/Overlay')]))[0];
  };
  return { overlay, loadScene, sceneIsWanted };
}
