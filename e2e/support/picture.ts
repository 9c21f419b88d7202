import { PNG } from 'pngjs';

/** How many colours a screenshot holds, to 4 bits a channel. A blank or broken canvas has very few. */
export function countColours(screenshot: Uint8Array): number {
  const { data } = PNG.sync.read(Buffer.from(screenshot));
  const colours = new Set<number>();
  for (let at = 0; at < data.length; at += 4) colours.add(data.readUInt32BE(at) & 0xf0f0f000);
  return colours.size;
}

/** How many pixels of a screenshot are near a colour, and where their middle is. */
export function findColour(screenshot: Uint8Array, colour: number[], slack = 50) {
  const { data, width } = PNG.sync.read(Buffer.from(screenshot));
  let [count, x, y] = [0, 0, 0];
  for (let pixel = 0; pixel * 4 < data.length; pixel++) {
    if (!colour.every((value, i) => Math.abs(data[pixel * 4 + i] - value) < slack)) continue;
    count++;
    x += pixel % width;
    y += Math.floor(pixel / width);
  }
  return { count, x: x / count, y: y / count };
}

/** The red, green and blue at the middle of a screenshot. */
export function middleColour(screenshot: Uint8Array): number[] {
  const { data, width, height } = PNG.sync.read(Buffer.from(screenshot));
  const at = ((height >> 1) * width + (width >> 1)) * 4;
  return [...data.subarray(at, at + 3)];
}
