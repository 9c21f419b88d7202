/** Shores that are drawn as outlines: the named ones, and any path. A widget loads this only when it has one. */
import { hashText, type Seed } from '../../../../core/random';
import { PondError } from '../../config/pond-error';
import type { Rules } from '../../config/rules.generated';
import { hasPath, provideDrawnShores } from '../drawn-shores';
import { areaFor } from '../reshape';
import type { Shore } from '../shore';
import { DrawnShore } from './drawn-shore';
import { drawNamedShore } from './named-shores';
import { fitShape, shapeOf } from './shape';

/** A reset, a twin and a rewind all ask again for the shore that was last made. */
let latest: { recipe: string; shore: Shore } | undefined;

function create(rules: Rules, seed: Seed): Shore {
  const { pondWidth, pondHeight, shorePath, duckSize } = rules;
  const isPath = hasPath(rules);
  const drawing = isPath ? shorePath : `${rules.shore} ${seed}`;
  const recipe = `${[pondWidth, pondHeight, duckSize, isPath, drawing]}`;
  if (latest?.recipe === recipe) return latest.shore;
  const rings = isPath ? fitShape(shapeOf(shorePath), pondWidth, pondHeight) : drawNamedShore(rules, seed);
  latest = { recipe, shore: new DrawnShore(rules, rings, `${hashText(drawing)}`) };
  return latest.shore;
}

function checkPath(rules: Rules, hasFixedSides: boolean): void {
  const { aspect, widest } = shapeOf(rules.shorePath);
  const height = hasFixedSides
    ? Math.min(rules.pondHeight, rules.pondWidth / aspect)
    : Math.sqrt(areaFor(rules) / aspect);
  if (widest * height >= rules.duckSize) return;
  const message =
    `shorePath is too thin for a duck: its water is at most ${Math.floor(widest * height)} px wide, and ` +
    `duckSize is ${rules.duckSize}. Use a bolder shape, or smaller ducks.`;
  throw new PondError(message, ['shorePath'], { code: 'contradiction' });
}

export function enableDrawnShores(): void {
  provideDrawnShores({ create, checkPath, aspectOf: (path) => shapeOf(path).aspect });
}
