import { showValue } from '../../../core/options';
import type { DuckIdentity, DuckKey } from '../api/types';
import { refuse } from '../config/check';
import { MAX_IMAGE_LENGTH, MAX_TEXT_LENGTH } from '../config/limits';
import { PondError } from '../config/pond-error';

export interface Identity extends DuckIdentity {
  /** The URL or the emoji that a list gave it. */
  readonly image?: string;
  /** The size at which a list holds it. */
  readonly size?: number;
}

type TextField = 'label' | 'color' | 'image';

/** Equal for 7 and "7", as an attribute can hold only the second, and for both ways of typing an accent or a space. */
export const spell = (key: DuckKey): string => String(key).normalize().replaceAll('\u00a0', ' ');

export function checkKey(name: string, key: unknown): DuckKey {
  if (Number.isFinite(key)) return (key as number) + 0;
  return key && typeof key === 'string' ? checkText(name, key) : refuse(name, 'some text or a number', key);
}

export function checkText(name: string, text: unknown, maxLength = MAX_TEXT_LENGTH): string {
  if (typeof text !== 'string') return refuse(name, 'text', text);
  return text.length <= maxLength ? text : refuse(name, `at most ${maxLength} characters`, text, 'tooLarge');
}

/** Those of the key and these fields that are given. */
export function checkIdentity(given: Record<string, unknown>, fields: readonly TextField[]): Identity {
  const identity: Record<string, DuckKey> = given.key == null ? {} : { key: checkKey('key', given.key) };
  for (const field of fields) {
    const maxLength = field === 'image' ? MAX_IMAGE_LENGTH : MAX_TEXT_LENGTH;
    if (given[field] != null) identity[field] = checkText(field, given[field], maxLength);
  }
  return identity;
}

/** What a program has said of its ducks. Most ponds have none, so it is no column. */
export class Identities {
  readonly byId = new Map<number, Identity>();
  /** Counts changes, so that a view can tell when to look again. */
  revision = 0;
  private readonly idsByKey = new Map<string, number>();

  idOf(key: DuckKey): number | undefined {
    return this.idsByKey.get(spell(key));
  }

  checkUnused({ key }: Identity): void {
    if (key === undefined || !this.idOf(key)) return;
    throw new PondError(`Another duck has the key ${showValue(key)}.`, [], { code: 'contradiction' });
  }

  /** An empty identity forgets the duck. */
  set(id: number, identity: Identity): void {
    const before = this.byId.get(id) ?? {};
    if (isSameIdentity(before, identity)) return;
    if (before.key !== undefined) this.idsByKey.delete(spell(before.key));
    if (identity.key !== undefined) this.idsByKey.set(spell(identity.key), id);
    if (isSameIdentity(identity, {})) this.byId.delete(id);
    else this.byId.set(id, identity);
    this.revision++;
  }
}

function isSameIdentity(a: Identity, b: Identity): boolean {
  return (
    a.key === b.key && a.label === b.label && a.color === b.color && a.image === b.image && a.size === b.size
  );
}
