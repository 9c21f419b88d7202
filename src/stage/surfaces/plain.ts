import { Scene } from 'three';
import type { CreateSurface } from './surface';

/** The script builds' surface: three alone. Their build puts it in the place of fiber.tsx. */
export const createSurface: CreateSurface = ({ object, camera }, { renderer }) => {
  const scene = new Scene().add(object);
  return {
    ready: Promise.resolve(),
    resize: ({ width, height }, pixelRatio) => renderer.setDrawingBufferSize(width, height, pixelRatio),
    render: () => renderer.render(scene, camera),
    dispose: () => scene.clear(),
  };
};
