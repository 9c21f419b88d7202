import { createHash } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import type { createPond, Pond } from '../../src/pond/sim';
import { countColours } from '../support/picture';
import { browsers } from './other-browsers';
import { packed, test } from './project';

const PAGE = `<!doctype html><meta charset="utf-8"><body style="margin:0">
  <script>
    heard = [];
    for (const type of ['pond-ready', 'pond-error', 'jewels-ready', 'jewels-error', 'error', 'unhandledrejection']) {
      addEventListener(type, (event) => heard.push(event.detail?.message ?? event.message ?? type));
    }
  </script>
  <script src="embed/duck-pond.js" async></script>`;

/** Three minutes with koi, feeding, chiefs, splitting and mutation. It is sent to each browser as text. */
function live(pond: Pond): string {
  pond.setRules({ seed: 'every engine', pondWidth: 1000, pondHeight: 600, maxDucks: 12, fishCount: 5 });
  pond.setRules({ splitSize: 76, speedMutation: 5, speedCost: 0.2, lilyGrowthRate: 0.2, maxLilies: 12 });
  pond.reset();
  for (let round = 0; round < 36; round++) {
    pond.dropFood({ x: 200 + ((round * 137) % 600), y: 150 + ((round * 71) % 300) });
    pond.step(500);
  }
  // Not the rules as given, which hold the shape of an element's box.
  return JSON.stringify([pond.stats(), pond.snapshot()]);
}

const hash = (state: string): string => createHash('sha256').update(state).digest('hex');

for (const [name, open] of Object.entries(browsers)) {
  test(`in ${name} the embed draws, and 18,000 ticks give the state that Node gives`, async ({ serve }) => {
    const sim: { createPond: typeof createPond } = await import(pathToFileURL(packed('dist/sim.js')).href);
    const inNode = live(sim.createPond());
    expect(JSON.parse(inNode)[0]).toMatchObject({ time: 180, fish: 5 });

    const site = await serve(packed('dist'));
    const cleanups: (() => unknown)[] = [];
    try {
      const tab = await open((cleanup) => cleanups.unshift(cleanup));
      for (const [tag, ready] of [
        ['pond-lab', 'pond-ready'],
        ['jewel-board', 'jewels-ready'],
        ['duck-pond', 'pond-ready'],
      ]) {
        await tab.goto(site.put(`/${tag}.html`, `${PAGE}<${tag} style="width:400px"></${tag}>`));
        await expect.poll(() => tab.evaluate('heard')).toEqual([ready]);
        await expect.poll(async () => countColours(await tab.screenshot())).toBeGreaterThan(100);
      }
      const pond = `document.querySelector('duck-pond').pond`;
      await expect.poll(() => tab.evaluate(`${pond}.stats().time`)).toBeGreaterThan(0);
      expect(hash(await tab.evaluate(`(${live})(${pond})`))).toBe(hash(inNode));
      expect(await tab.evaluate('heard')).toEqual(['pond-ready']);
    } finally {
      for (const cleanup of cleanups) await cleanup();
    }
  });
}
