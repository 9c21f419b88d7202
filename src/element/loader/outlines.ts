import { jewelsFamily, labFamily, pondFamily } from '../mount/families';
import { kindsOf, type Family } from '../mount/read-props';
import type { Outline } from './widget-element';

function outline(family: Family): Outline {
  return { kinds: kindsOf(family), prefix: family.prefix, handle: family.handle };
}

/** The script build replaces this module with its value, so that the loader holds no tables. */
export const outlines = { pond: outline(pondFamily), jewels: outline(jewelsFamily), lab: outline(labFamily) };
