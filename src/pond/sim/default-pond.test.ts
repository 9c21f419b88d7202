import { expect, test } from 'vitest';
import { createPond } from '.';
import { record } from './testing/ponds';

test('of 100 default ponds, 90 have a chief within 25 s, and 90 see three reigns in 10 minutes', () => {
  let prompt = 0;
  let eventful = 0;
  for (let seed = 1; seed <= 100; seed++) {
    // Koi never touch the ducks' story, as the next test shows, and take most of the time.
    const pond = createPond({ seed, fishCount: 0 });
    const reigns = record(pond, 'chief');
    while (reigns.length < 3 && pond.stats().time < 600) pond.step(100);
    if (reigns[0]?.time <= 25) prompt++;
    if (reigns.length >= 3) eventful++;
  }
  expect(prompt).toBeGreaterThanOrEqual(90);
  expect(eventful).toBeGreaterThanOrEqual(90);
});

test('one seed gives one run, whatever the koi and however the ticks are grouped', () => {
  const [a, b, other] = [
    createPond({ seed: 7 }),
    createPond({ seed: '7', fishCount: 0 }),
    createPond({ seed: 8 }),
  ];
  a.step(6000);
  other.step(6000);
  for (let i = 0; i < 2000; i++) b.step(3);
  expect(b.snapshot().ducks).toEqual(a.snapshot().ducks);
  expect(b.snapshot().lilies).toEqual(a.snapshot().lilies);
  expect(other.snapshot().ducks).not.toEqual(a.snapshot().ducks);
});

test('nobody starves in the calm pond, and the crowded one is crowded', () => {
  const [calm, crowded] = [createPond({ preset: 'calm' }), createPond({ preset: 'crowded' })];
  calm.step(30_000);
  crowded.step(3000);
  expect(calm.stats()).toMatchObject({ deaths: 0, ducks: 5 });
  expect(crowded.stats().ducks).toBeGreaterThanOrEqual(20);
});
