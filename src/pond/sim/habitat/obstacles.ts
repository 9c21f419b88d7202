import { checkObstacles } from '../config/check';
import type { World } from '../world';
import { layRocks } from './lay-rocks';
import { settle } from './reshape';
import { isCovered } from './rock-plan';
import type { Obstacle } from './terrain';

export function placeObstacles(world: World, boxes: readonly Obstacle[]): void {
  // One that would leave no water is no obstacle, but a backdrop.
  const { width, height } = world.shore;
  world.obstacles = checkObstacles(boxes).filter(
    (box) => box.width < width * 0.8 || box.height < height * 0.8,
  );
  if (world.rocks.some((rock) => isCovered(world.obstacles, rock))) world.rocks = layRocks(world);
  settle(world);
}
