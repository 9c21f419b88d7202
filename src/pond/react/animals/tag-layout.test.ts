import { expect, test } from 'vitest';
import { createPond } from '../../sim';
import { layOutTags, Tag } from './tag-layout';

/** Follows a line of tagged ducks for 40 s, and returns the share of tags shown and each one's hops a minute. */
function follow(seed, count, width) {
  const box = { width, height: width * 0.6 };
  const pond = createPond({ seed, initialDucks: count, hungerRate: 0, growthPerLily: 0 });
  pond.setChief(1);
  const height = width < 500 ? 18 : 21;
  const tags = Array.from({ length: count }, (_, i) =>
    Object.assign(new Tag(), { width: height * (2 + (i % 3) * 0.7), height }),
  );
  const faults = [];
  let [shown, hops] = [0, 0];
  for (let frame = 0; frame < 2000; frame++) {
    pond.step(2);
    const before = tags.map((tag) => ({ ...tag }));
    const scale = width / 1000;
    for (const [i, { x, y, size }] of pond.snapshot().ducks.entries())
      Object.assign(tags[i], { duckX: x * scale, duckY: y * scale, duckRadius: size * scale * 0.47 });
    layOutTags(tags, box, 0.02);
    if (!tags[0].isShown) faults.push('the first is hidden');
    for (const [i, tag] of tags.entries()) {
      if (!tag.isShown) continue;
      shown++;
      if (!before[i].isShown || Math.hypot(tag.x - before[i].x, tag.y - before[i].y) > 20) hops++;
      const overlaps = (other) =>
        other.isShown &&
        Math.abs(other.x - tag.x) * 2 < other.width + tag.width &&
        Math.abs(other.y - tag.y) < height;
      if (tags.slice(0, i).some(overlaps)) faults.push('overlap');
      const margins = [tag.x, box.width - tag.x].map((gap) => gap - tag.width / 2);
      if (Math.min(...margins, tag.y - height / 2, box.height - tag.y - height / 2) < 0)
        faults.push('outside');
      if (Math.abs(tag.y - tag.duckY) > tag.duckRadius + height * 2.5) faults.push('astray');
    }
  }
  expect(faults).toEqual([]);
  return { shown: shown / 2000 / count, hops: (hops / count) * 1.5 };
}

test.each([
  [8, 1000, 0.97],
  [6, 360, 0.95],
  [30, 1000, 0.95],
  [12, 360, 0.85],
])('%i tags in a box of %i px keep clear and calm, and at least %f of them show', (count, width, share) => {
  for (const seed of [1, 2]) {
    const { shown, hops } = follow(seed, count, width);
    expect(shown).toBeGreaterThan(share);
    expect(hops).toBeLessThan(20);
  }
});
