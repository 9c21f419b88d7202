import { expect, test } from '../stage/fixture';

const ONE_KOI = { fishCount: 1, maxDucks: 0, maxLilies: 0, rockCount: 0, shore: 'rectangle' } as const;

test('a tap drops a pellet, and the koi comes, eats it and grows', async ({ host, page }) => {
  await host.open('FishPond');
  await page.evaluate((rules) => {
    window.meals = [];
    show(widget({ ...rules, foodLifetime: 0, onFishEat: (meal) => meals.push(meal) }));
  }, ONE_KOI);
  await host.ready();
  const box = (await page.locator('canvas').boundingBox())!;
  await page.mouse.click(box.x + box.width * 0.3, box.y + box.height * 0.6);
  const { meals, fish, food, rules } = await page.evaluate(() => {
    pond.step(1500);
    return { meals, rules: pond.rules, ...pond.snapshot() };
  });
  expect(meals).toHaveLength(1);
  expect(meals[0].x / rules.pondWidth).toBeCloseTo(0.3, 1);
  expect(meals[0].y / rules.pondHeight).toBeCloseTo(0.6, 1);
  expect([fish[0].mass, food]).toEqual([60, []]);
});

test('koi and pellets are painted where they are, from the first frame, in a fixed number of draws', async ({
  host,
  page,
}) => {
  await page.goto('/e2e/art/studio.html');
  await host.until(() => window.openStudio);
  const seen = await page.evaluate(async (given) => {
    const rules = { ...given, seed: 4, fishCount: 0, pondWidth: 400, pondHeight: 240, fishSightRadius: 0 };
    const { pond, shoot, renderer, close } = await openStudio({ width: 400, height: 240, rules });
    // The water has little red in it, and this seed's first koi is red and white.
    const redAt = (points) => {
      const picture = shoot().getContext('2d')!;
      return points.map(({ x, y }) => picture.getImageData(x, y, 1, 1).data[0]);
    };
    const pellet = { x: 280, y: 120 };
    const [water] = redAt([pellet]);
    pond.addFish({ x: 150, y: 120 });
    pond.dropFood(pellet);
    const painted = redAt([pellet, ...pond.snapshot().fish[0].spine.slice(1, -2)]);
    const draws = [renderer.info.render.calls];
    pond.setRules({ fishCount: 40 });
    shoot();
    draws.push(renderer.info.render.calls);
    close();
    return { water, painted, draws };
  }, ONE_KOI);
  expect(seen.water).toBeLessThan(100);
  expect(Math.min(...seen.painted)).toBeGreaterThan(130);
  expect(seen.draws[1]).toBe(seen.draws[0]);
});
