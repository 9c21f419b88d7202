import { expect, test } from 'vitest';
import { createPond, defineRule, loadPond, sweep } from '..';
import { apart, emptyPond, record } from '../testing/ponds';

const counter = defineRule({
  name: 'counter',
  state: { ticks: 0, seen: [] as number[] },
  traits: { luck: 1 },
  measures: { Ticks: (pond) => pond.state.ticks },
  step(pond) {
    if (++pond.state.ticks % 70) return;
    pond.state.seen.push(pond.stats().ducks);
    pond.forEachDuck((duck) => {
      duck.traits.luck += pond.random();
      duck.size += (duck.traits.luck % 1) + (pond.state.seen.length % 3);
    });
  },
});
const withRule = (rule, rules = {}) =>
  emptyPond({ customRules: [defineRule({ name: 'mine', ...rule })], ...rules });

test('a rule with state and traits runs on alike after a save, and starts afresh after a reset', () => {
  const pond = createPond({ customRules: [counter], splitSize: 50, maxDucks: 30 });
  const first = pond.save();
  pond.step(1234);
  const saved = pond.save();
  const text = JSON.stringify(saved);
  const copy = loadPond(text, { customRules: [counter] });
  for (const one of [pond, copy]) one.step(1000);
  expect(copy.save()).toEqual(pond.save());
  expect(JSON.stringify(saved)).toBe(text);
  pond.reset();
  expect(pond.save()).toEqual(first);
});

test('each pond has a copy of the state', () => {
  const runs = sweep({
    rule: 'maxDucks',
    values: [1, 2],
    seeds: 1,
    seconds: 4,
    rules: { customRules: [counter] },
  });
  expect(runs.map(({ measures }) => measures)).toEqual([{ Ticks: 350 }, { Ticks: 350 }]);
});

test('the young inherit traits, and a duck with no parent has the first value', () => {
  const step = (pond) =>
    pond.forEachDuck((duck) => {
      if (pond.time > 0.015) return;
      duck.traits.boldness = 0.9;
      duck.size = 60;
    });
  const pond = withRule({ traits: { boldness: 0.5 }, step }, { initialDucks: 1, splitSize: 55 });
  pond.step(5);
  pond.addDuck({ x: 100, y: 100 });
  const { ducks } = pond.snapshot();
  expect(ducks[1].parent).toBe(1);
  expect([ducks[0], ducks[1], ducks.at(-1)!].map(({ traits }) => traits.boldness)).toEqual([0.9, 0.9, 0.5]);
});

test('neighbours are those that a search of every duck finds', () => {
  let found = 0;
  const step = (pond) => {
    const all: any[] = [];
    pond.forEachDuck(({ id, x, y }) => all.push({ id, x, y }));
    const near = pond.ducksNear(all[0], 130).map(({ id }) => id);
    expect(near).toEqual(all.filter((duck) => apart(duck, all[0]) <= 130).map(({ id }) => id));
    found += near.length;
  };
  withRule({ step }, { initialDucks: 60, maxDucks: 60 }).step(200);
  expect(found).toBeGreaterThan(400);
});

test('a neighbour can be changed or removed, and removal is no death', () => {
  const step = (pond) => {
    const [first, second] = pond.ducksNear({ x: 500, y: 300 }, 2000);
    first.remove();
    second.speed = 7;
  };
  const pond = withRule({ step }, { initialDucks: 3 });
  const deaths = record(pond, 'death');
  pond.step();
  expect(pond.snapshot().ducks).toMatchObject([{ id: 2, speed: 7 }, { id: 3 }]);
  expect(deaths).toEqual([]);
});

test('water is neither land nor rock', () => {
  let answers;
  const pond = withRule({
    step: ({ isWater }) => (answers = [-5, 200, 500].map((x) => isWater({ x, y: 300 }))),
  });
  pond.addRock({ x: 500, y: 300, size: 60 });
  pond.step();
  expect(answers).toEqual([false, true, false]);
});

test.each([
  [{ state: { when: new Date(0) } }, 'The state of "mine" must be plain JSON'],
  [{ state: { most: Infinity } }, 'The state of "mine" must be plain JSON'],
  [{ traits: { hue: 'red' } }, 'The trait hue of "mine" must be a'],
  [{ measures: { Count: 3 } }, 'The measure Count of "mine" must be a function'],
  [
    { step: (pond) => pond.forEachDuck((duck) => (duck.traits.typo = 1)) },
    'one that a rule lists under traits',
  ],
])('a slip in a rule is named: %o', (rule, message) => {
  expect(() => withRule({ step() {}, ...rule }, { initialDucks: 1 }).step()).toThrow(message);
});

test('a measure may only look', () => {
  const rule = defineRule({ name: 'mine', step() {}, measures: { Luck: (pond) => pond.random() } });
  expect(() => sweep({ rule: 'maxDucks', values: [1], seconds: 2, rules: { customRules: [rule] } })).toThrow(
    'The measure "Luck" failed: A measure may only look at the pond.',
  );
});
