import { describeUnknown } from '../../../core/options';
import { refuse } from '../config/check';
import { PondError } from '../config/pond-error';
import { EVENT_KINDS } from '../storage/events';
import { timeOf, type World } from '../world';
import type { Engine } from './engine';
import type { DuckEvent, FishEvent, PondEvents } from './types';

export interface Listener {
  /** An index into `EVENT_NAMES`. */
  readonly kind: number;
  onEvent(event: DuckEvent | FishEvent): void;
}

const EVENT_NAMES = EVENT_KINDS.slice(0, EVENT_KINDS.indexOf('fishEat') + 1) as (keyof PondEvents)[];

export function listen({ listeners }: Engine, name: keyof PondEvents, onEvent: unknown): () => void {
  const listener = { kind: EVENT_NAMES.indexOf(name), onEvent } as Listener;
  if (listener.kind < 0) throw new PondError(describeUnknown('event', String(name), EVENT_NAMES));
  if (typeof onEvent !== 'function') refuse('A listener', 'a function', onEvent);
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Tells of a tick's events once it is over, so that a listener finds a whole pond and may change it. */
export function deliver({ world, watchers, listeners }: Engine): void {
  const { count } = world.events;
  for (let i = 0; i < watchers.length && count > 0; i++) watchers[i](world);
  world.events.count = 0;
  if (count > 0 && listeners.size > 0) tell(listeners, world, count);
}

/** One listener that throws robs no other of its event. */
function tell(listeners: Set<Listener>, world: World, count: number): void {
  const { id, kind, x, y } = world.events;
  const heard: [Listener, DuckEvent | FishEvent][] = [];
  const failures: unknown[] = [];
  for (let row = 0; row < count; row++) {
    for (const listener of listeners) {
      if (listener.kind !== kind[row]) continue;
      const who = EVENT_KINDS[kind[row]] === 'fishEat' ? { fishId: id[row] } : { duckId: id[row] };
      heard.push([listener, Object.freeze({ ...who, x: x[row], y: y[row], time: timeOf(world) })]);
    }
  }
  for (const [listener, event] of heard) {
    const { onEvent } = listener;
    try {
      if (listeners.has(listener)) onEvent(event);
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}
