import { expect, test } from 'vitest';
import { magnitude } from '../../../core/maths';
import { Random } from '../../../core/random';
import { Shore } from './shore';
import { Terrain } from './terrain';

test.each([
  [1000, 600],
  [4000, 50],
])('among many obstacles in %i × %i, a probe finds the nearest', (width, height) => {
  const random = new Random(1, 'test');
  const shore = new Shore(width, height, false, 1);
  const anywhere = () => ({ x: random.between(-50, width + 50), y: random.between(-50, height + 50) });
  const boxes = Array.from({ length: 60 }, () => ({
    ...anywhere(),
    width: random.between(1, 150),
    height: random.between(1, 60),
  }));
  const terrain = new Terrain(shore, [], boxes);
  const alone = boxes.map((box) => new Terrain(shore, [], [box]));
  for (const { x, y } of Array.from({ length: 2000 }, anywhere)) {
    const nearest = Math.min(...alone.map((each) => each.probe(x, y, 100).distance));
    expect(terrain.probe(x, y, 100).distance).toBe(nearest);
  }
});

test('among many rocks, a probe that looks far finds the nearest', () => {
  const random = new Random(1, 'test');
  const shore = new Shore(4000, 4000, false, 1);
  const anywhere = () => ({ x: random.between(1000, 3000), y: random.between(1000, 3000) });
  const rocks = Array.from({ length: 400 }, (_, id) => ({ id, ...anywhere(), size: random.between(1, 80) }));
  for (const { x, y } of Array.from({ length: 200 }, anywhere)) {
    const nearest = Math.min(...rocks.map((rock) => magnitude(x - rock.x, y - rock.y) - rock.size / 2));
    // A new terrain each time, since one that has read much hands over to its tree.
    expect(new Terrain(shore, rocks, []).probe(x, y, 600).distance).toBe(nearest);
  }
});
