import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createPond, defineRule, loadPond, type Pond, type RulePond } from '..';
import { runtimeOf } from '../../runtime/runtime';
import { emptyPond, record } from '../testing/ponds';
import { engineOf } from './pond';

const rule = (step: (pond: RulePond) => void, name = 'mine') => defineRule({ name, step });
const fail = (): never => {
  throw new Error('oops');
};

describe('a reset after a load', () => {
  test('brings back the custom rules that the save ran without', () => {
    const customRules = [rule((pond) => pond.forEachDuck((duck) => duck.rest()))];
    const [pond, fresh] = [createPond({ customRules }), createPond({ customRules })];
    pond.load(createPond().save());
    pond.reset();
    for (const each of [pond, fresh]) each.step(50);
    expect(pond.save()).toEqual(fresh.save());
  });

  test('drops the obstacles of the page that made the save, and keeps those of this page', () => {
    const boxes = [{ x: 500, y: 300, width: 300, height: 100 }];
    const elsewhere = createPond();
    engineOf(elsewhere).setObstacles(boxes);
    const pond = loadPond(elsewhere.save());
    expect(pond.save()).toEqual(elsewhere.save());
    pond.reset();
    expect(pond.save()).toEqual(createPond().save());

    pond.load(elsewhere.save());
    engineOf(pond).setObstacles(boxes);
    pond.reset();
    expect(pond.save()).toMatchObject({ obstacles: boxes });
  });

  test('gives the pond the shape of its own box again', () => {
    const pond = createPond();
    engineOf(pond).setBoxShape(0.6);
    pond.load(createPond().save());
    pond.reset();
    expect(pond.rules).toMatchObject({ pondWidth: 600, pondHeight: 1000 });
  });
});

describe('a custom rule', () => {
  test('that throws leaves a whole tick: later rules run, ducks swim, and events are heard', () => {
    const grow = rule((pond) => pond.forEachDuck((duck) => duck.size++), 'grow');
    const pond = createPond({ birthInterval: 0.01, customRules: [rule(fail), grow] });
    const sound = createPond({ birthInterval: 0.01, customRules: [grow] });
    const runtime = runtimeOf(pond);
    const births = record(pond, 'birth');
    expect(() => pond.step(5)).toThrow('"mine" failed: oops');
    sound.step();
    expect(pond.snapshot()).toEqual(sound.snapshot());
    expect(births).toHaveLength(1);
    expect(runtime.stats).toEqual(sound.stats());
  });

  test('kills a duck that lies over a lily, which is left for the next', () => {
    const cull = rule((pond) => pond.forEachDuck((duck) => duck.id === 1 && (duck.size = 0)));
    const pond = emptyPond({ growthPerLily: 12, customRules: [cull] });
    pond.addDuck({ x: 500, y: 300 });
    pond.addDuck({ x: 520, y: 300 });
    pond.addLily({ x: 500, y: 300 });
    pond.step();
    expect(pond.snapshot().ducks).toMatchObject([{ id: 2, size: 52 }]);
  });

  test('keeps what it sets in a visit within a visit', () => {
    const nested = rule((pond) => pond.forEachDuck(() => pond.forEachDuck((duck) => (duck.size = 30))));
    const pond = emptyPond({ initialDucks: 1, customRules: [nested] });
    pond.step();
    expect(pond.snapshot().ducks[0].size).toBe(30);
  });

  test('cannot step, and is told so in a sentence', () => {
    const pond: Pond = createPond({ customRules: [rule(() => pond.step())] });
    expect(() => pond.step()).toThrow(/^The custom rule "mine" failed: step\(\) cannot be called .{0,60}$/);
    expect(pond.stats().time).toBe(0.01);
  });

  test('may send ducks away as it visits them, and listeners hear after the tick', () => {
    const log: (number | string)[] = [];
    const visit = ({ id }: { id: number }): void => {
      pond.setRules({ maxDucks: 0 });
      log.push(id);
    };
    const pond: Pond = emptyPond({
      initialDucks: 3,
      customRules: [rule((it) => it.time > 0.01 && it.forEachDuck(visit))],
    });
    pond.addDuck({ x: 500, y: 300, size: 70 });
    pond.on('stepDown', () => log.push('stepDown'));
    pond.step(2);
    expect(log).toEqual([1, 'stepDown']);
  });
});

describe('a listener', () => {
  const starving = { initialDucks: 3, hungerDelay: 0, hungerRate: 100 };

  test.each(['reset', 'load'])('may %s and add to the new pond, and hears no more of the old', (method) => {
    const pond = emptyPond(starving);
    const start = pond.save();
    const deaths = record(pond, 'death');
    pond.on('death', () => {
      if (method === 'reset') pond.reset();
      else pond.load(start);
      pond.addDuck({ x: 500, y: 300 });
    });
    pond.step(32);
    expect(deaths).toHaveLength(1);
    expect(pond.stats()).toMatchObject({ time: 0, ducks: 4 });
  });

  test('may step, and all hear every event in order of time', () => {
    const pond = emptyPond({ birthInterval: 0.005, maxDucks: 12 });
    pond.on('birth', () => pond.step());
    const births = record(pond, 'birth');
    pond.step();
    expect(births.map(({ duckId }) => duckId)).toEqual(Array.from({ length: 12 }, (_, i) => i + 1));
    expect(pond.stats().time).toBe(0.13);
  });

  test('that would step for ever is stopped by name, and the pond goes on', () => {
    const pond = emptyPond({ initialDucks: 1, chiefSize: 40, hungerRate: 0, whistleInterval: 0.005 });
    const off = pond.on('whistle', () => pond.step());
    expect(() => pond.step()).toThrow('Listeners called step() 1000 times');
    off();
    const whistles = record(pond, 'whistle');
    pond.step();
    expect(whistles).toHaveLength(2);
  });
});

describe('a save with a counter at its end', () => {
  const saved: any = createPond({ splitSize: 41, maxDucks: 20 }).save();
  const at = { x: 500, y: 300 };

  test.each([
    ['duck', 'addDuck'],
    ['lily', 'addLily'],
    ['rock', 'addRock'],
    ['fish', 'addFish'],
    ['food', 'dropFood'],
  ] as const)('hands out the last %s id, refuses more, runs on and saves again', (kind, add) => {
    const pond = loadPond({ ...saved, lastId: { ...saved.lastId, [kind]: 2 ** 31 - 2 } });
    expect(pond[add](at)).toBe(2 ** 31 - 1);
    const before = pond.save();
    expect(() => pond[add](at)).toThrow(`all 2147483647 of its ${kind} ids`);
    expect(pond.save()).toEqual(before);
    pond.setRules({ rockCount: 6, fishCount: 6 });
    pond.step(1000);
    expect(loadPond(pond.save()).snapshot()).toEqual(pond.snapshot());
  });

  test('of ticks or totals saves again', () => {
    const totals = { ...saved.totals, births: 1e15, deaths: 1e15, meals: 1e15, eaten: 1e15 };
    const pond = loadPond({ ...saved, tick: 1e15 - 300, totals });
    pond.step(300);
    expect(() => pond.step()).toThrow('ticks must be a number from 0 to 0');
    expect(loadPond(pond.save()).snapshot()).toEqual(pond.snapshot());
  });
});

describe('a save with a slip in its JSON', () => {
  test.each([
    ['{"a": 1,}', 'line 1, column 9'],
    ['\uFEFF\r\n{\r\n  "a": [1, {}, []]\r\n  "b": 2\r\n}', 'line 4, column 3'],
    ['{"a": "b\\x"}', 'line 1, column 9'],
    ['{"a": NaN}', 'line 1, column 7'],
    ['{"a": [1}', 'line 1, column 9'],
    ['{} {}', 'line 1, column 4'],
    ['{"a": [1, 2', 'line 1, column 12'],
  ])('%j is placed at %s', (text, place) => {
    expect(() => loadPond(text)).toThrow(`at ${place}.`);
  });

  test('is placed on the line of the slip, whatever comes before it', () => {
    fc.assert(
      fc.property(fc.jsonValue(), (value) => {
        const start = `{"a": ${JSON.stringify(value, null, 1)},\n`;
        expect(() => loadPond(`${start}oops}`)).toThrow(`line ${start.split('\n').length}, column 1.`);
      }),
      { seed: 1 },
    );
  });
});
