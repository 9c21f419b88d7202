import { expect, test } from 'vitest';
import { Pacer } from './pacer';

/** How many of the screen's frames lie between those drawn, once it has had a second. */
function stridesOf(hertz: number, maxFps: number, round = (ms: number) => ms) {
  const [pacer, strides] = [new Pacer(), new Set<number>()];
  for (let [frame, drawn] = [1, 0]; frame < hertz * 10; frame++) {
    if (!pacer.isDue(round((frame * 1000) / hertz), round((drawn * 1000) / hertz), maxFps)) continue;
    if (frame > hertz) strides.add(frame - drawn);
    drawn = frame;
  }
  return [...strides];
}

test.each([
  [30, 60, 1],
  [60, 60, 1],
  [75, 60, 1],
  [120, 60, 2],
  [144, 60, 2],
  [165, 60, 3],
  [240, 60, 4],
  [60, 30, 2],
  [60, 24, 3],
  [120, 30, 4],
  [144, 30, 5],
  [120, 120, 1],
])(
  'at %i Hz, maxFps %i draws one frame in %i, even where times are whole milliseconds',
  (hertz, maxFps, stride) => {
    expect(stridesOf(hertz, maxFps)).toEqual([stride]);
    expect(stridesOf(hertz, maxFps, Math.floor)).toEqual([stride]);
  },
);
