import fc from 'fast-check';
import { expect, it } from 'vitest';
import { defineRecord } from './record';
import { Roster } from './roster';

it('keeps each sprite with its row as rows come and go, and tells of those that went', () => {
  const change = fc.record({ gone: fc.array(fc.nat(60)), born: fc.nat(25) });
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const roster = new Roster(defineRecord('Row', { id: 'float' }));
      let ids: number[] = [];
      let lastId = 0;
      for (const { gone, born } of changes) {
        const kept = ids.filter((_, row) => !gone.includes(row));
        const expected = ids.filter((id) => !kept.includes(id));
        ids = [...kept, ...Array.from({ length: born }, () => ++lastId)];
        const left: number[] = [];
        const firstNew = roster.follow({ count: ids.length, id: Int32Array.from(ids) }, (at) =>
          left.push(roster.data[at]),
        );
        expect(firstNew).toBe(kept.length);
        expect(left).toEqual(expected);
        for (let row = firstNew; row < ids.length; row++) roster.data[row * 4] = ids[row];
        expect(ids.map((_, row) => roster.data[row * 4])).toEqual(ids);
      }
    }),
    { seed: 1 },
  );
});
