import svgPath from 'svgpath';
import type { ErrorCode } from '../../../../core/error';
import type { Point } from '../../api/types';
import { PondError } from '../../config/pond-error';
import type { Ring } from '../shore';
import { flattenArc, flattenCurve } from './flatten';

const MAX_LENGTH = 100_000;
const MAX_SEGMENTS = 3000;

export function refusePath(fault: string, code?: ErrorCode): never {
  throw new PondError(`shorePath ${fault}`, ['shorePath'], { code });
}

/** The outlines in SVG path data, each closed whether or not it says so. */
export function readPath(text: string): Ring[] {
  if (text.length > MAX_LENGTH)
    refusePath(`is too detailed: it has ${text.length} characters, of at most ${MAX_LENGTH}.`, 'tooLarge');
  const segments = unwrap(text).flatMap(parse);
  if (segments.length > MAX_SEGMENTS)
    refusePath(
      `is too detailed: it has ${segments.length} segments, of at most ${MAX_SEGMENTS}.`,
      'tooLarge',
    );
  const rings: Point[][] = [];
  let pen: Point = { x: 0, y: 0 };
  for (const [command, ...numbers] of segments) {
    if (command === 'M') rings.push([]);
    const ring = rings[rings.length - 1];
    ring.push(...trace(pen, command, numbers, ring[0]));
    pen = ring[ring.length - 1];
  }
  return rings.filter((ring) => ring.length > 2);
}

type Segment = [command: string, ...numbers: number[]];

/** People paste the data with what was round it: `d="…"`, CSS's `path('…')`, or the whole file. */
function unwrap(text: string): string[] {
  if (/transform\s*=|<(circle|ellipse|polygon|polyline|rect|text|use)\b/.test(text))
    refusePath(
      'has shapes or transforms besides paths. Flatten it to one path, or drop the file on the configurator.',
    );
  const quoted = [...text.trim().matchAll(/(?:^|\bd\s*=\s*|path\(\s*)["'“‘]([^"'”’]*)/g)];
  return quoted.length ? quoted.map(([, data]) => data) : [text];
}

function parse(data: string): Segment[] {
  const { err, segments } = svgPath(data).abs().unshort();
  if (err) refusePath(`is not SVG path data: ${err.replace('SvgPath: ', '')}.`);
  return segments;
}

function trace(pen: Point, command: string, numbers: readonly number[], start: Point): Point[] {
  if (command === 'Z') return [start];
  if (command === 'H') return [{ x: numbers[0], y: pen.y }];
  if (command === 'V') return [{ x: pen.x, y: numbers[0] }];
  if (command === 'A') return flattenArc(pen, numbers);
  const points = numbers.flatMap((x, i) =>
    i % 2 || i + 1 === numbers.length ? [] : [{ x, y: numbers[i + 1] }],
  );
  return command === 'C' || command === 'Q' ? flattenCurve([pen, ...points]) : points;
}
