import { describe, expect, test } from 'vitest';
import { createPond, loadPond, type Pond, type PondOptions } from '.';
import { faultsOf } from './testing/faults';
import { withPointer } from './testing/hard-ponds';
import { apart } from './testing/ponds';

const AT = { x: 420, y: 280 };
const FLOCK: PondOptions = {
  initialDucks: 6,
  maxDucks: 6,
  rockCount: 0,
  maxChiefs: 0,
  hungerRate: 0,
  growthPerLily: 0,
};
const LINE: PondOptions = { ...FLOCK, maxChiefs: 1, initialLilies: 0, maxLilies: 0 };

/** How far each animal is from the pointer, five times a second, once they have had time to notice. */
function distances(options: PondOptions, animals: 'ducks' | 'fish', prepare = (_: Pond) => {}) {
  return [1, 2, 3].flatMap((seed) => {
    const pond = createPond({ ...options, seed });
    prepare(pond);
    pond.setPointer(AT);
    pond.step(1000);
    return Array.from({ length: 150 }, () => {
      pond.step(20);
      return pond.snapshot()[animals].map((animal) => apart(animal, AT));
    }).flat();
  });
}

const shareWithin = (reach: number, all: number[]) =>
  all.filter((distance) => distance < reach).length / all.length;
const crown = (pond: Pond) => void pond.addDuck({ x: 800, y: 300, size: pond.rules.chiefSize });

describe.each([
  ['free ducks', FLOCK, 'ducks', undefined],
  ['ducks in a line', LINE, 'ducks', crown],
  ['koi', {}, 'fish', undefined],
] as const)('%s', (_, rules, animals, prepare) => {
  const run = (more: PondOptions) => distances({ ...rules, ...more }, animals, prepare);
  test('gather at a pointer that they follow', () => {
    const [usual, following] = [run({}), run({ pointerEffect: 'follow', pointerRadius: 2000 })];
    expect(shareWithin(180, following)).toBeGreaterThan(Math.max(0.75, shareWithin(180, usual) + 0.3));
  });
  test('keep away from one that they flee', () => {
    const [usual, fleeing] = [run({}), run({ pointerEffect: 'flee' })];
    expect(shareWithin(110, fleeing)).toBeLessThan(shareWithin(110, usual) / 8);
  });
});

test.each<[string, PondOptions, typeof AT | null]>([
  ['with no effect', {}, AT],
  ['that has left', { pointerEffect: 'flee' }, null],
  ['out of reach', { pointerEffect: 'follow' }, { x: -500, y: -500 }],
])('a pointer %s changes nothing', (_, options, at) => {
  const [pond, plain] = [createPond(options), createPond()];
  pond.setPointer(AT);
  pond.setPointer(at);
  for (const each of [pond, plain]) each.step(6000);
  expect(pond.snapshot()).toEqual(plain.snapshot());
});

test('koi that flee it still come for food', () => {
  const pond = createPond({ pointerEffect: 'flee', rockCount: 0 });
  let meals = 0;
  pond.on('fishEat', () => meals++);
  pond.setPointer(AT);
  pond.dropFood(AT);
  pond.step(1500);
  expect(meals).toBe(1);
});

test('a save keeps the pointer, and goes on exactly', () => {
  const pond = createPond({ pointerEffect: 'follow' });
  pond.setPointer(AT);
  pond.step(500);
  const copy = loadPond(JSON.stringify(pond.save()));
  for (const each of [pond, copy]) each.step(1500);
  expect(copy.save()).toEqual(pond.save());
  expect(() => loadPond({ ...pond.save(), pointer: { x: 'left' } } as never)).toThrow(
    /pointer\.x must be a number/,
  );
});

test('what is no place is refused by name', () => {
  expect(() => createPond().setPointer({ x: 1, y: NaN })).toThrow(/y must be a number/);
});

test.each([16, 17, 32, 33, 76, 132])(
  'nothing looks broken with a pointer at rest in hard pond %i',
  (seed) => {
    expect(faultsOf(withPointer(seed), 40)).toEqual([]);
  },
);
