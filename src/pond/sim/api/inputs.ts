import { castNet, catchDuck } from '../ducks/fieldwork';
import { addDuck } from '../ducks/stock';
import { addRock } from '../habitat/rocks';
import { dropFood } from '../koi/stock';
import { addLily } from '../lilies/stock';
import type { Point, RuleChanges } from './types';

export const PLACERS = {
  duck: addDuck,
  lily: addLily,
  rock: addRock,
  food: dropFood,
  catch: catchDuck,
  net: castNet,
};

/** Changes to the rules as given. `null` removes one. */
export type Changes = { [Name in keyof RuleChanges]: RuleChanges[Name] | null };

/** What a visitor can do to a pond. JSON-safe, so that with its tick it can be replayed. */
export type Input =
  | { readonly type: 'rules'; readonly changes: Changes }
  | { readonly type: 'cull'; readonly share: number }
  | ({ readonly type: keyof typeof PLACERS } & Point);
