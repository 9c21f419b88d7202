import { checkList, checkNumber, checkRecord } from './check';
import type { Obstacle } from './terrain';
import type { NewDuck, NewFish, NewRock, Point, RuleChanges } from './types';

/** Everything that can change a pond from outside. JSON-safe, so that with its tick it can be replayed. */
export type Input =
  /** `null` removes a rule. */
  | { readonly type: 'rules'; readonly changes: { [Name in keyof RuleChanges]: RuleChanges[Name] | null } }
  | ({ readonly type: 'duck' } & NewDuck)
  | ({ readonly type: 'lily' } & Point)
  | ({ readonly type: 'rock' } & NewRock)
  | ({ readonly type: 'fish' } & NewFish)
  | ({ readonly type: 'food' } & Point)
  /** The width ÷ height of the box that the pond is shown in. */
  | { readonly type: 'box'; readonly aspect: number }
  | { readonly type: 'obstacles'; readonly boxes: readonly Obstacle[] };

export type Restart = { readonly type: 'reset' } | { readonly type: 'load' };

export const MOST_OBSTACLES = 200;
/** A box thinner than this makes a pond of this shape, with bank in the rest. */
export const MOST_OBLONG = 8;

export function checkObstacles(boxes: unknown): Obstacle[] {
  return checkList('obstacles', boxes, MOST_OBSTACLES).map((box) => {
    const { x, y, width, height } = checkRecord('An obstacle', box);
    return {
      x: checkNumber('x', x),
      y: checkNumber('y', y),
      width: checkNumber('width', width, 0),
      height: checkNumber('height', height, 0),
    };
  });
}
