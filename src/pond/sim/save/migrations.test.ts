import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { createPond, loadPond } from '..';
import type { Species } from '../species';
import type { SaveMigration } from './migrations';

// The real reader, in a later release: one with herons, and after that a mark on each duck.
vi.mock('../ducks/layout', async (original) => {
  const real = await original<typeof import('../ducks/layout')>();
  return { ...real, duckLayout: { ...real.duckLayout, mark: Uint8Array } };
});
vi.mock('../all-species', async (original) => {
  const { ALL_SPECIES } = await original<typeof import('../all-species')>();
  const { checkList } = await import('../config/check');
  const { createStreams } = await import('../storage/streams');
  const herons: Species = {
    createState: (seed) => ({ herons: [], random: createStreams(seed, ['herons']), lastId: { heron: 0 } }),
    populate() {},
    count: (world: any) => world.herons.length,
    stretch() {},
    settle() {},
    save: (world: any) => ({ herons: [...world.herons] }),
    restore: (world: any, saved) => world.herons.push(...checkList('herons', saved.herons, 9)),
    stats: () => ({}),
    snapshot: () => ({}),
  };
  return { ALL_SPECIES: [...ALL_SPECIES, herons] };
});
vi.mock('./migrations', async (original) => {
  const real = await original<typeof import('./migrations')>();
  const later: SaveMigration[] = [
    ...real.SAVE_MIGRATIONS,
    { fields: { herons: [] }, counters: { lastId: ['heron'] }, streams: ['herons'] },
    { columns: { ducks: { mark: 7 } }, convert: (saved) => ({ ...saved, herons: ['converted'] }) },
  ];
  return { SAVE_VERSION: later.length + 1, migrateSave: (saved) => real.migrateSave(saved, later) };
});

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));

describe('in a later format', () => {
  test('an old save gains what is new, is left as it was, and runs on as it did', () => {
    const old = fixture('format-1.pond');
    const pond = loadPond(old);
    expect(old).toEqual(fixture('format-1.pond'));
    expect(pond.save()).toMatchObject({
      herons: ['converted'],
      lastId: { ...old.lastId, heron: 0 },
      ducks: { mark: [7, 7, 7, 7, 7, 7] },
      random: { ...old.random, herons: (createPond({ seed: old.seed }).save() as any).random.herons },
    });
    pond.step(3000);
    expect(pond.snapshot()).toMatchObject(fixture('format-1.expected').after3000Ticks);
  });

  test('a save takes only the steps that came after it', () => {
    const saved: any = createPond().save();
    saved.lastId.heron = 5;
    expect(loadPond(saved).save()).toEqual(saved);
    expect(loadPond({ ...saved, version: saved.version - 1 }).save()).toMatchObject({
      lastId: { heron: 5 },
      herons: ['converted'],
    });
  });

  test('a save that lacks what its own format has is damaged', () => {
    const latest: any = createPond().save();
    delete latest.random.herons;
    const broken = ['ducks', 'random', 'lastId', 'seed'].map((key) => ({
      ...fixture('format-1.pond'),
      [key]: null,
    }));
    for (const saved of [latest, ...broken]) {
      expect(() => loadPond(saved)).toThrow(expect.objectContaining({ code: 'damaged' }));
    }
  });
});
