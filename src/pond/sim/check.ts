import { isRecord, showValue } from '../../core/options';
import { PondError } from './pond-error';

/** Any place further out than this is a mistake, and would overflow the grid's arithmetic. */
export const FARTHEST = 1e9;

export function refuse(name: string, allowed: string, value: unknown): never {
  throw new PondError(`${name} must be ${allowed}, but got ${showValue(value)}.`);
}

export function checkNumber(name: string, value: unknown, low = -FARTHEST, high = FARTHEST): number {
  if (typeof value === 'number' && value >= low && value <= high) return value;
  return refuse(name, `a number from ${low} to ${high}`, value);
}

export function checkWhole(name: string, value: unknown, low = 0, high = Number.MAX_SAFE_INTEGER): number {
  return Number.isInteger(checkNumber(name, value, low, high))
    ? (value as number)
    : refuse(name, 'whole', value);
}

export function checkRecord(name: string, value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : refuse(name, 'an object', value);
}

export function checkList(name: string, value: unknown, longest: number): unknown[] {
  if (!Array.isArray(value)) return refuse(name, 'a list', value);
  return value.length <= longest
    ? value
    : refuse(`The length of ${name}`, `at most ${longest}`, value.length);
}

export function checkRoom(kind: string, count: number, most: number): void {
  if (count >= most) throw new PondError(`A pond holds at most ${most} ${kind}.`);
}
