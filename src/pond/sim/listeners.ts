import { describeUnknown } from '../../core/options';
import { refuse } from './check';
import { EVENT_KINDS } from './layouts';
import { PondError } from './pond-error';
import type { DuckEvent, FishEvent, PondEvents } from './types';
import { timeOf, type World } from './world';

type Listener = (event: DuckEvent | FishEvent) => void;

export const EVENT_NAMES = EVENT_KINDS.slice(0, EVENT_KINDS.indexOf('fishEat') + 1) as (keyof PondEvents)[];

/** Tells of a tick's events once it is over, so that a listener finds a whole pond and may change it. */
export class Listeners {
  private readonly byKind = EVENT_NAMES.map(() => new Set<Listener>());
  private watchers: readonly ((world: World) => void)[] = [];

  add(name: keyof PondEvents, listener: unknown): () => void {
    const listeners = this.byKind[EVENT_NAMES.indexOf(name)];
    if (!listeners) throw new PondError(describeUnknown('event', String(name), EVENT_NAMES));
    if (typeof listener !== 'function') refuse('A listener', 'a function', listener);
    // Wrapped, so that one function added twice can be removed once.
    const entry: Listener = (event) => listener(event);
    listeners.add(entry);
    return () => void listeners.delete(entry);
  }

  /** For the scene and the sound, which read the event columns in place. */
  watch(watcher: (world: World) => void): () => void {
    this.watchers = [...this.watchers, watcher];
    return () => {
      this.watchers = this.watchers.filter((other) => other !== watcher);
    };
  }

  deliver(world: World): void {
    const { events } = world;
    for (let i = 0; i < this.watchers.length; i++) this.watchers[i](world);
    let heard: [Set<Listener>, DuckEvent | FishEvent][] | undefined;
    for (let row = 0; row < events.count; row++) {
      const kind = events.kind[row];
      if (kind < EVENT_NAMES.length && this.byKind[kind].size > 0) {
        (heard ??= []).push([this.byKind[kind], describeEvent(world, row)]);
      }
    }
    events.count = 0;
    if (heard) tell(heard);
  }
}

function describeEvent(world: World, row: number): DuckEvent | FishEvent {
  const { id, kind, x, y } = world.events;
  const who = EVENT_KINDS[kind[row]] === 'fishEat' ? { fishId: id[row] } : { duckId: id[row] };
  return Object.freeze({ ...who, x: x[row], y: y[row], time: timeOf(world) });
}

/** One listener that throws robs no other of its event. */
function tell(heard: [Set<Listener>, DuckEvent | FishEvent][]): void {
  const failures: unknown[] = [];
  for (const [listeners, event] of heard) {
    for (const listener of [...listeners]) {
      try {
        if (listeners.has(listener)) listener(event);
      } catch (error) {
        failures.push(error);
      }
    }
  }
  if (failures.length > 0) throw failures[0];
}
