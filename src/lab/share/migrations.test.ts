import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { Run } from '../run/run';
import { COUNTS, MEANS } from '../run/sample';
import { readLink, writeCode } from './link';
import type { LabMigration } from './migrations';
import { readPondFile, writePondFile } from './pond-file';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

test('a file has a column for every number of a reading', async () => {
  const { LAB_VERSION, columnsOf } = await vi.importActual<typeof import('./migrations')>('./migrations');
  expect(columnsOf(LAB_VERSION).sort(), 'add a step to LAB_MIGRATIONS').toEqual([...COUNTS, ...MEANS].sort());
});

// The real readers, in a lab that is two formats further on.
vi.mock('./migrations', async (original) => {
  const real = await original<typeof import('./migrations')>();
  const later: LabMigration[] = [
    ...real.LAB_MIGRATIONS,
    { columns: { herons: () => 0, lost: (old) => old.deaths } },
    { convertRecord: (record) => ({ ...record, inputs: (record.inputs as unknown[]).slice(1) }) },
  ];
  return {
    LAB_VERSION: later.length + 1,
    columnsOf: (version) => real.columnsOf(version, later),
    migrateReading: (reading, version) => real.migrateReading(reading, version, later),
    migrateRecord: (record, version) => real.migrateRecord(record, version, later),
  };
});
vi.mock('../run/sample', async (original) => {
  const real = await original<typeof import('../run/sample')>();
  const takeSample: typeof real.takeSample = (...given) => {
    const sample = real.takeSample(...given);
    return { ...sample, readings: sample.readings.map((one) => ({ ...one, herons: 0, lost: one.deaths })) };
  };
  return { ...real, takeSample };
});

describe('in a later format', () => {
  const stored = JSON.parse(`${fixture('file-1.pond.json')}`).lab;

  test('an old file keeps each number under its name, in both ponds, and gains the new ones', () => {
    const { tick, readings } = readPondFile(fixture('file-1.pond.json')).outcome.samples.at(-1)!;
    const names = ['ducks', 'lilies', 'fish', 'chiefs', 'births', 'deaths', 'meals', 'size', 'speed'];
    expect([tick, ...readings.flatMap((reading) => names.map((name) => reading[name]))]).toEqual(
      stored.samples.at(-1),
    );
    for (const reading of readings) expect(reading).toMatchObject({ herons: 0, lost: reading.deaths });
  });

  test('the record of an old link or file is converted', () => {
    const converted = stored.run.inputs.slice(1);
    expect(readPondFile(fixture('file-1.pond.json')).record.inputs).toEqual(converted);
    expect(readLink(`${fixture('link-1.txt')}`).record.inputs).toEqual(converted);
  });

  test('what is written then is not migrated again', () => {
    const { record, outcome } = readPondFile(fixture('file-1.pond.json'));
    const run = new Run({});
    run.open(record, outcome);
    const again = readPondFile(writePondFile(run));
    expect([again.record, again.outcome.samples]).toEqual([record, outcome.samples]);
    expect(readLink(writeCode(run)).record).toEqual(record);
  });
});
