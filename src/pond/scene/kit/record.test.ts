import { expect, test } from 'vitest';
import { defineRecord } from './record';
import { Sprites } from './sprites';

const BOAT = defineRecord('Boat', {
  size: 'float',
  sail: 'float',
  age: 'float',
  place: 'vec2',
  hull: 'vec3',
});

test('a shader reads each field from where a script writes it, even across two vectors', () => {
  const sprites = new Sprites(BOAT);
  sprites.add({ placeY: 7, size: 5, placeX: 6 });
  expect([...sprites.data.subarray(0, BOAT.stride)]).toEqual([5, 0, 0, 6, 7, 0, 0, 0]);
  expect(BOAT.read((index) => `v${index}`)).toBe(
    'Boat(float(v0.x),float(v0.y),float(v0.z),vec2(v0.w,v1.x),vec3(v1.y,v1.z,v1.w))',
  );
});

test('a sprite keeps nothing of the one that had its place', () => {
  const sprites = new Sprites(BOAT);
  sprites.add({ age: 3 });
  sprites.count = 0;
  sprites.add({ size: 1 });
  expect(sprites.data[BOAT.offsets.age]).toBe(0);
});
