import type { Rules } from '../config/rules.generated';
import type { World } from '../world';

export const PLUMAGES = ['pale', 'dark'] as const;

/** Whether plumage matters in a pond with these rules, and so is shown. */
export function hasPlumage({ darkShare, plumageMutation, camouflage }: Rules): boolean {
  return darkShare + plumageMutation + camouflage > 0;
}

export function countDark({ ducks: { count, dark } }: World): number {
  let found = 0;
  for (let row = 0; row < count; row++) found += dark[row];
  return found;
}

/** Makes `darkShare` of the flock dark, to the nearest duck. Chance picks which, so that age favours no colour. */
export function dealPlumage({ ducks, rules, random }: World): void {
  let left = Math.round(ducks.count * rules.darkShare);
  for (let row = 0; row < ducks.count; row++)
    left -= ducks.dark[row] = +(left > 0 && random.plumage.below(ducks.count - row) < left);
}

/** 1 with this chance. It draws nothing at 0, so a pond with no plumage pays nothing. */
export function drawPlumage({ random }: World, chance: number): number {
  return +(chance > 0 && random.plumage.next() < chance);
}
