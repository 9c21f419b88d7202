/** The door to `drawn/`, which a widget loads only when it is needed. Every other entry enables it at once. */
import type { Seed } from '../../../core/random';
import type { Rules } from '../config/rules.generated';
import type { Shore } from './shore';

interface DrawnShores {
  create(rules: Rules, seed: Seed): Shore;
  /** Throws for a path that is refused. No box can make it so. */
  checkPath(rules: Rules, hasFixedSides: boolean): void;
  aspectOf(path: string): number;
}

/** Never reaches a user: the runtime loads the code, and tries again. */
export class ShoresNotLoaded extends Error {}

let provided: DrawnShores | undefined;

export function provideDrawnShores(shores: DrawnShores): void {
  provided = shores;
}

export function drawnShores(): DrawnShores {
  if (!provided) throw new ShoresNotLoaded();
  return provided;
}

type Unchecked = { readonly shore?: unknown; readonly shorePath?: unknown };

export function hasPath({ shorePath }: Unchecked): boolean {
  return typeof shorePath === 'string' && shorePath.trim() !== '';
}

export function isDrawn(rules: Unchecked): boolean {
  return hasPath(rules) || ['kidney', 'island', 'stream'].includes(rules.shore as string);
}
