import { TICKS_PER_SECOND } from '../../../core/tick';
import { engineOf } from '../api/pond';
import type { Point, Pond } from '../api/types';
import type { World } from '../world';
import { apart } from './ponds';

/** The worst that was seen of a pond's animals. */
export interface Sightings {
  /** Seconds for which a duck stayed within a body length of where it had been. */
  duckHeld: number;
  /** A duck's move in one tick, beyond its own stroke, in body lengths. */
  duckJump: number;
  /** The share of a duck's radius that lay over a solid. */
  duckOverhang: number;
  /** Body lengths that a chief swam within three of where it had been. A tight lap is about seven. */
  circling: number;
  /** The move of a koi's centre in one tick, in px. */
  koiJump: number;
  /** The share of its length that a koi lost in one tick. */
  koiShrink: number;
  /** How deep a koi's spine lay in a solid, in px. */
  koiOverhang: number;
  /** Seconds for which a koi stayed within half its length of where it had been. */
  koiHeld: number;
}

const LOOK_TICKS = 10;

/** The places that an animal has been and has not left since, oldest first. */
class Stay {
  private places: (Point & { clock: number })[] = [];
  private clock = 0;

  /** For how long it has now been within `reach` of one place. */
  extend({ x, y }: Point, reach: number, elapsed: number): number {
    this.clock += elapsed;
    this.places = this.places.filter((place) => apart(place, { x, y }) <= reach);
    this.places.push({ x, y, clock: this.clock });
    return this.clock - this.places[0].clock;
  }
}

/** Runs a pond tick by tick. If it is `fed`, a pellet falls every 2 s, each at another place. */
export function watch(pond: Pond, seconds: number, fed = false): Sightings {
  const { world } = engineOf(pond);
  const worst: Sightings = {
    duckHeld: 0,
    duckJump: 0,
    duckOverhang: 0,
    circling: 0,
    koiJump: 0,
    koiShrink: 0,
    koiOverhang: 0,
    koiHeld: 0,
  };
  const note = (name: keyof Sightings, value: number): void => {
    worst[name] = Math.max(worst[name], value);
  };
  const stays = new Map<string, Stay>();
  const stayOf = (key: string): Stay => stays.get(key) ?? stays.set(key, new Stay()).get(key)!;
  const { fish, shore } = world;

  for (let tick = 1; tick <= seconds * TICKS_PER_SECOND; tick++) {
    if (fed && tick % (2 * TICKS_PER_SECOND) === 0) {
      pond.dropFood({ x: (tick * 1.8973) % shore.width, y: (tick * 1.0571) % shore.height });
    }
    const koiBefore = fish.map(({ x, y, length }) => ({ x, y, length }));
    const ducksBefore = ducksOf(world);
    pond.step(1);
    fish.forEach((koi, i) => {
      note('koiJump', apart(koi, koiBefore[i]));
      note('koiShrink', 1 - koi.length / koiBefore[i].length);
    });
    const ducks = ducksOf(world);
    ducks.forEach((duck, row) => {
      const before = ducksBefore[row];
      if (before?.id !== duck.id) return;
      note('duckJump', (apart(duck, before) - duck.pace / TICKS_PER_SECOND) / duck.size);
    });
    if (tick % LOOK_TICKS > 0) continue;

    const elapsed = LOOK_TICKS / TICKS_PER_SECOND;
    for (const duck of ducks) {
      const radius = Math.min(duck.size / 2, world.terrain.largestRadius);
      note('duckHeld', stayOf(`duck ${duck.id}`).extend(duck, duck.size, elapsed));
      note('duckOverhang', 1 - world.terrain.probe(duck.x, duck.y, radius).distance / radius);
    }
    for (const { chief, crownedAt } of world.lines) {
      const duck = ducks[chief];
      const swum = (duck.pace * elapsed) / duck.size;
      note('circling', stayOf(`chief ${duck.id} ${crownedAt}`).extend(duck, 3 * duck.size, swum));
    }
    for (const koi of fish) {
      note('koiHeld', stayOf(`koi ${koi.id}`).extend(koi, koi.length / 2, elapsed));
      for (let dot = 0; dot < koi.dots; dot += 3) {
        note('koiOverhang', -world.terrain.probe(koi.x + koi.dotX[dot], koi.y + koi.dotY[dot], 1).distance);
      }
    }
  }
  return worst;
}

function ducksOf({ ducks }: World): (Point & { id: number; size: number; pace: number })[] {
  const { count, id, x, y, size, pace } = ducks;
  const list = [];
  for (let row = 0; row < count; row++) {
    list.push({ id: id[row], x: x[row], y: y[row], size: size[row], pace: pace[row] });
  }
  return list;
}
