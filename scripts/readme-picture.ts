/** Films the pond for the README, as docs/pond.webp: `npm run readme-picture`. */
import { writeFileSync } from 'node:fs';
import { root } from './lib/entries';
import { withStudio } from './lib/studio';

const FILM = { width: 880, height: 528, frames: 110, frameMs: 60, seed: 1 };
const MOST_BYTES = 3_000_000;

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const head = Buffer.from(`${name}    `);
  head.writeUInt32LE(body.length, 4);
  return Buffer.concat([head, body, Buffer.alloc(body.length % 2)]);
}

/** WebP's headers hold their numbers in three bytes each. */
function triples(...values: number[]): Buffer {
  return Buffer.from(values.flatMap((value) => [value, value >> 8, value >> 16]));
}

/** The chunks of a still image that hold its alpha and its colours. */
function imageChunks(still: Buffer): Buffer[] {
  const chunks: Buffer[] = [];
  for (let at = 12; at < still.length;) {
    const end = at + 8 + Math.ceil(still.readUInt32LE(at + 4) / 2) * 2;
    if (['ALPH', 'VP8 '].includes(still.toString('latin1', at, at + 4))) chunks.push(still.subarray(at, end));
    at = end;
  }
  return chunks;
}

const stills = await withStudio((page) =>
  page.evaluate<string[]>(
    `import('/e2e/art/film.ts').then((film) => film.shootFilm(${JSON.stringify(FILM)}))`,
  ),
);
const size = triples(FILM.width - 1, FILM.height - 1);
const [ANIMATED, HAS_ALPHA] = [0x02, 0x10];
const animation = chunk(
  'RIFF',
  Buffer.from('WEBP'),
  chunk('VP8X', Buffer.from([ANIMATED | HAS_ALPHA, 0, 0, 0]), size),
  // No background, and no end to the loop.
  chunk('ANIM', Buffer.alloc(6)),
  ...stills.map((still) =>
    chunk(
      'ANMF',
      triples(0, 0),
      size,
      triples(FILM.frameMs),
      Buffer.alloc(1),
      ...imageChunks(Buffer.from(still, 'base64')),
    ),
  ),
);
if (animation.length > MOST_BYTES) {
  throw new Error(`The film is ${animation.length} bytes, and may be ${MOST_BYTES}. Shoot fewer frames.`);
}
writeFileSync(`${root}docs/pond.webp`, animation);
console.log(`docs/pond.webp, ${(animation.length / 1e6).toFixed(2)} MB`);
