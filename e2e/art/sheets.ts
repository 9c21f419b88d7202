/** The pages of the contact sheet. Each is rows of pictures, and the same on every run. */
import { drawPoster } from '../../src/pond/theme/poster';
import { resolveTheme, type Theme } from '../../src/pond/theme/theme';
import { EMPTY } from './empty';
import { openStudio, type Setting, type Studio } from './studio';

type Rows = HTMLCanvasElement[][];
const GAP = 6;

async function inStudio<Result>(setting: Setting, work: (studio: Studio) => Result | Promise<Result>) {
  const studio = await openStudio(setting);
  const result = await work(studio);
  studio.close();
  return result;
}

/** Runs until a chief has had time to gather its line. */
export function awaitParade({ pond, run }: Studio) {
  for (let i = 0; i < 120 && !pond.stats().chiefs; i++) pond.step(50);
  pond.step(500);
  run(2);
}

const still = (setting: Setting) => inStudio(setting, (studio) => studio.shoot());
const parade = (setting: Setting) => inStudio(setting, (studio) => (awaitParade(studio), studio.shoot()));

function redraw(source: CanvasImageSource, width: number, height: number, filter = 'none') {
  const copy = Object.assign(document.createElement('canvas'), { width, height });
  Object.assign(copy.getContext('2d')!, { filter }).drawImage(source, 0, 0, width, height);
  return copy;
}

const poster = (theme: Theme) =>
  inStudio({ theme, width: 500, height: 300 }, async ({ engine, shoot }) => {
    const { viewBox, paths } = drawPoster(engine.world, resolveTheme(theme));
    const shapes = paths.map(
      ({ d, fill, opacity }) => `<path d="${d}" fill="${fill}" opacity="${opacity}"/>`,
    );
    const image = new Image();
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${shapes.join('')}</svg>`;
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    return [redraw(image, 500, 300), shoot()];
  });

const STAGE = {
  width: 500,
  height: 300,
  ratio: 2,
  rules: { ...EMPTY, pondWidth: 500, pondHeight: 300, hungerRate: 0 },
};

/** Ten frames of one duck, which `start` sets going. */
function strip(studio: Studio, seconds: number, start: (studio: Studio) => void, lead = 0) {
  const { pond, run, shoot } = studio;
  pond.setRules({
    maxDucks: 5,
    hungerRate: 0,
    maxChiefs: 1,
    deathSize: 8,
    hungerDelay: 2.5,
    whistleInterval: 3,
  });
  pond.reset();
  run(0.1);
  start(studio);
  let at = { x: 170, y: 150 };
  return Array.from({ length: 10 }, () => {
    run(seconds / 10);
    at = pond.snapshot().ducks[0] ?? { x: at.x + lead, y: at.y };
    return shoot(at.x - 45, at.y - 50, 125, 100);
  });
}

function swimming({ pond, run }: Studio, size = 50) {
  pond.addDuck({ x: 90, y: 150, size, vx: 40, vy: 0 });
  run(2);
}

async function sequence<Item>(items: Item[], make: (item: Item) => Promise<HTMLCanvasElement[]>) {
  const rows: Rows = [];
  for (const item of items) rows.push(await make(item));
  return rows;
}

const SHEETS: Record<string, () => Promise<Rows>> = {
  day: async () => [[await parade({ ratio: 2 })]],
  'first-frames': async () => [
    [await still({}), await still({ theme: 'night' })],
    [await still({ quality: 'low', rules: { seed: 6 } }), await still({ quality: 'low', theme: 'night' })],
  ],
  seeds: () =>
    inStudio({ width: 660, height: 396, quality: 'low' }, ({ pond, shoot }) =>
      sequence(
        [
          [1, 2, 3],
          [4, 5, 6],
        ],
        async (seeds) => {
          const row = [];
          for (const seed of seeds) {
            pond.setRules({ seed });
            pond.reset();
            // The ground is baked after a rest, and then fades in.
            for (const ms of [200, 650])
              await new Promise((resolve) => (shoot(0, 0, 1, 1), setTimeout(resolve, ms)));
            row.push(shoot());
          }
          return row;
        },
      ),
    ),
  themes: async () => [
    [await parade({}), await parade({ theme: 'night' })],
    [await parade({ theme: 'autumn' }), await parade({ theme: 'ink' })],
  ],
  boxes: async () => [
    [await parade({ width: 1920, height: 500, rules: { seed: 2 } })],
    [
      await parade({ width: 360, height: 640, rules: { seed: 3 } }),
      await still({ width: 540, height: 640, rules: { seed: 4, pondWidth: 700, pondHeight: 420 } }),
      await parade({ quality: 'low', rules: { seed: 5 } }),
    ],
  ],
  extremes: async () => [
    [
      await parade({ rules: { preset: 'classic' } }),
      await parade({ rules: { shore: 'rectangle', pondWidth: 600, pondHeight: 500, rockCount: 0 } }),
    ],
    [
      await still({ rules: { initialDucks: 10_000, initialLilies: 2000, rockCount: 40, rockSize: 200 } }),
      await inStudio(
        { rules: { initialDucks: 60, initialLilies: 40, maxChiefs: 0, duckSize: 28 } },
        (studio) => {
          Object.assign(studio.view, { colourBy: 'speed', colourRange: [60, 100], highlightId: 7 });
          studio.run(1);
          return studio.shoot();
        },
      ),
    ],
  ],
  posters: async () => {
    const [day, night, autumn, ink, own] = await sequence<Theme>(
      [
        'day',
        'night',
        'autumn',
        'ink',
        { shallows: 'lightskyblue', midwater: '#4f7fe0', deep: 'oklch(35% 0.15 280)' },
      ],
      poster,
    );
    return [[...day, ...night], [...autumn, ...ink], own];
  },
  'close-ups': () =>
    inStudio({ ...STAGE, ratio: 4 }, ({ pond, run, shoot }) => {
      pond.setRules({ followChief: false, whistleInterval: 0, sightRadius: 0, duckCollisions: false });
      pond.step();
      [44, 60, 60, 60, 72].forEach((size, i) =>
        pond.addDuck({ x: 85 + i * 74, y: 160, size, vx: 8, vy: -20 }),
      );
      for (let i = 0; i < 4; i++) pond.addLily({ x: 170 + i * 42, y: 232 });
      pond.addRock({ x: 370, y: 225, size: 56 });
      run(1.2);
      const colour = shoot();
      return [[colour], [redraw(colour, 667, 400, 'grayscale(1)')]];
    }),
  strips: () =>
    inStudio(STAGE, (studio) => {
      const { pond, run } = studio;
      const duck = () => pond.snapshot().ducks[0];
      return [
        strip(studio, 1.2, () => pond.addDuck({ x: 250, y: 150, vx: 20, vy: 0 })),
        strip(studio, 0.8, () => (swimming(studio), pond.addLily({ x: duck().x + 90, y: 150 }), run(1.1))),
        strip(studio, 1.8, () => (swimming(studio, 60), pond.addLily(duck()))),
        strip(studio, 1.2, () => (swimming(studio, 66), run(0.95))),
        strip(studio, 2.6, () => (pond.addDuck({ x: 250, y: 150, size: 60, vx: 4, vy: 0 }), run(7.2))),
        strip(
          studio,
          2.4,
          () => (
            swimming(studio),
            pond.setRules({ hungerDelay: 0, hungerRate: 20, deathSize: 36 }),
            run(0.4)
          ),
        ),
        strip(studio, 0.6, () => (swimming(studio, 36), pond.setRules({ maxDucks: 0 })), 14),
      ];
    }),
};

export const SHEET_NAMES = Object.keys(SHEETS);

/** One sheet as a PNG, in base 64. */
export async function drawSheet(name: string): Promise<string> {
  const rows = await SHEETS[name]();
  const sheet = document.createElement('canvas');
  const heights = rows.map((row) => Math.max(...row.map(({ height }) => height)) + GAP);
  sheet.width = Math.max(...rows.map((row) => row.reduce((sum, { width }) => sum + width + GAP, -GAP)));
  sheet.height = heights.reduce((sum, height) => sum + height, -GAP);
  let y = 0;
  rows.forEach((row, i) => {
    let x = 0;
    for (const picture of row) {
      sheet.getContext('2d')!.drawImage(picture, x, y);
      x += picture.width + GAP;
    }
    y += heights[i];
  });
  return sheet.toDataURL().split(',')[1];
}
