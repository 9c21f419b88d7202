import { expect, test } from 'vitest';
import { createPond, defineRule, loadPond } from '..';

const idle = defineRule({ name: 'idle', step() {} });
const broken = defineRule({ name: 'broken', step: () => JSON.parse('{') });
const saved = createPond().save();

test.each<[string, string, () => unknown]>([
  ['invalid', 'a place that is no number', () => createPond().addDuck({ x: NaN, y: 0 })],
  ['invalid', 'a null rule', () => createPond({ maxDucks: null } as any)],
  ['unknown', 'a null under a wrong name', () => createPond({ maxDuks: null } as any)],
  ['unknown', 'a wrong event', () => createPond().on('quack' as any, () => {})],
  ['contradiction', 'two rules of one name', () => createPond({ customRules: [idle, idle] })],
  ['tooLarge', 'too many custom rules', () => createPond({ customRules: Array(101).fill(idle) })],
  ['tooLarge', 'one koi too many', () => createPond({ fishCount: 500 }).addFish({ x: 0, y: 0 })],
  ['ruleFailed', 'a custom rule that throws', () => createPond({ customRules: [broken] }).step()],
  ['empty', 'an empty save', () => loadPond(' ')],
  ['cutOff', 'half a save', () => loadPond(JSON.stringify(saved).slice(0, 99))],
  ['foreign', 'a web page', () => loadPond('<html>')],
  ['foreign', 'other JSON', () => loadPond('{}')],
  ['newer', 'a later format', () => loadPond({ ...saved, version: 99 })],
  ['damaged', 'a wrong value in a save', () => loadPond({ ...saved, tick: -1 } as any)],
  ['needsRules', 'a save without its rule', () => loadPond(createPond({ customRules: [idle] }).save())],
])('%s is the code for %s', (code, _, act) => {
  expect(act).toThrow(expect.objectContaining({ name: 'PondError', code }));
});
