import { describeUnknown } from '../../../core/options';
import { refuse } from '../config/check';
import { PondError } from '../config/pond-error';
import { EVENT_KINDS } from '../storage/events';
import { timeOf, type World } from '../world';
import type { Point, PondEvents } from './types';

/** What every public event has, besides an id. */
interface PondEvent extends Point {
  readonly time: number;
}

export interface Listener {
  readonly name: keyof PondEvents;
  onEvent(event: PondEvent): void;
}

/** Reads `world.events` in place. */
export type Watcher = (world: World) => void;

/** Each public event, with the field that names whom it happened to. */
const ID_FIELDS = {
  birth: 'duckId',
  eat: 'duckId',
  death: 'duckId',
  chief: 'duckId',
  stepDown: 'duckId',
  whistle: 'duckId',
  fishEat: 'fishId',
} satisfies { [Name in keyof PondEvents]: keyof PondEvents[Name] };

export function listen(listeners: Set<Listener>, name: keyof PondEvents, onEvent: unknown): () => void {
  const names = Object.keys(ID_FIELDS);
  if (!names.includes(name))
    throw new PondError(describeUnknown('event', String(name), names), [], { code: 'unknown' });
  if (typeof onEvent !== 'function') refuse('A listener', 'a function', onEvent);
  const listener = { name, onEvent } as Listener;
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Hands on a tick's events once it is over, so that a listener finds a whole pond and may change it. */
export function deliver(world: World, watchers: readonly Watcher[], listeners: Set<Listener>): void {
  const { count } = world.events;
  for (let i = 0; i < watchers.length && count > 0; i++) watchers[i](world);
  world.events.count = 0;
  if (count > 0 && listeners.size > 0) callListeners(listeners, world, count);
}

/** One listener that throws robs no other of its event. */
function callListeners(listeners: Set<Listener>, world: World, count: number): void {
  const { id, kind, x, y } = world.events;
  const calls: [Listener, PondEvent][] = [];
  const failures: unknown[] = [];
  for (let row = 0; row < count; row++) {
    for (const listener of listeners) {
      if (listener.name !== EVENT_KINDS[kind[row]]) continue;
      const event = { [ID_FIELDS[listener.name]]: id[row], x: x[row], y: y[row], time: timeOf(world) };
      calls.push([listener, Object.freeze(event)]);
    }
  }
  for (const [listener, event] of calls) {
    const { onEvent } = listener;
    try {
      if (listeners.has(listener)) onEvent(event);
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}
