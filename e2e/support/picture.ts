import { PNG } from 'pngjs';

/** How many colours a screenshot holds, to 4 bits a channel. A blank or broken canvas has very few. */
export function countColours(screenshot: Uint8Array): number {
  const { data } = PNG.sync.read(Buffer.from(screenshot));
  const colours = new Set<number>();
  for (let at = 0; at < data.length; at += 4) colours.add(data.readUInt32BE(at) & 0xf0f0f000);
  return colours.size;
}

/** The red, green and blue at the middle of a screenshot. */
export function middleColour(screenshot: Uint8Array): number[] {
  const { data, width, height } = PNG.sync.read(Buffer.from(screenshot));
  const at = ((height >> 1) * width + (width >> 1)) * 4;
  return [...data.subarray(at, at + 3)];
}
