import { Group, OrthographicCamera } from 'three';
import type { Picture } from '../../src/stage/picture';

/** Stands in for the pond's picture, in tests that are not about it. */
export const createPicture = (): Picture<unknown> => ({
  object: new Group(),
  camera: new OrthographicCamera(),
  setProps() {},
  update() {},
  dispose() {},
});
