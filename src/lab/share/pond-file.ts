import { isRecord } from '../../core/options';
import type { SavedPond } from '../../pond/sim/api/types';
import { checkList, checkNumber, checkRecord, checkWhole } from '../../pond/sim/config/check';
import { MAX_SAVE_LENGTH } from '../../pond/sim/save/load';
import { SAVE_VERSION } from '../../pond/sim/save/migrations';
import { save } from '../../pond/sim/save/save';
import { ENGINE_VERSION } from '../../pond/sim/step';
import { LabError } from '../run/lab-error';
import type { RunRecord } from '../run/record';
import { MAX_SAMPLES, type Outcome, type Run } from '../run/run';
import { MEANS, type Reading, type Sample } from '../run/sample';
import { asDamage, checkRuleNames, checkRunRecord, checkTwin } from './check-record';
import { LAB_VERSION, columnsOf, migrateReading, migrateRecord } from './migrations';

export interface OpenedFile {
  readonly record: RunRecord;
  readonly outcome: Outcome;
  readonly otherEngine: boolean;
}

/** A save of the first pond, which `loadPond` also opens, with the run's past and its twin under `lab`. */
export function writePondFile(run: Run): string {
  const [pond, twinPond] = run.ponds.map(save);
  const columns = columnsOf(LAB_VERSION) as (keyof Reading)[];
  const samples = run.samples
    .filter(({ tick }) => tick <= run.tick)
    .map(({ tick, readings }) => [
      tick,
      ...run.ponds.flatMap((_, pond) => columns.map((name) => readings[pond][name])),
    ]);
  const json = JSON.stringify({
    ...pond,
    lab: { version: LAB_VERSION, run: run.record(), twinPond, samples },
  });
  // Pure ASCII reads the same whatever encoding an editor saves it in.
  return `${json.replace(/[\u0080-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}

/** Call it with a file's size before reading the file. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_SAVE_LENGTH) throw new LabError('tooLarge', `${MAX_SAVE_LENGTH / 1e6} MB`);
}

/** Reads a file from `writePondFile`, or the JSON of any `pond.save()`. */
export function readPondFile(bytes: Uint8Array): OpenedFile {
  checkFileSize(bytes.length);
  const file = parse(decode(bytes).trim());
  if (!isRecord(file) || file.format !== 'duck-pond') throw new LabError('foreign');
  const { lab, ...rest } = file;
  const newer = (version: unknown, known: number): boolean => typeof version === 'number' && version > known;
  if (newer(file.version, SAVE_VERSION) || (isRecord(lab) && newer(lab.version, LAB_VERSION))) {
    throw new LabError('newer');
  }
  return asDamage(() => {
    const otherEngine = file.engine !== ENGINE_VERSION;
    const tick = checkWhole('tick', file.tick);
    const extras = lab === undefined ? undefined : checkRecord('lab', lab);
    const version = extras ? checkWhole('lab.version', extras.version, 1) : LAB_VERSION;
    const past = extras && migrateRecord(extras.run, version);
    const twin = past ? checkTwin(past.twin) : null;
    const ponds = (twin
      ? [rest, checkRecord('twinPond', extras?.twinPond)]
      : [rest]) as unknown as SavedPond[];
    const customRules = checkRuleNames(file.customRules);
    // Another engine would not replay the past into this present, so the run starts here.
    const record =
      past && !otherEngine
        ? checkRunRecord(past, false)
        : { start: { ponds }, twin, customRules, inputs: [], tick };
    const samples = extras ? checkSamples(extras.samples, version, ponds.length, tick) : [];
    return { record, outcome: { ponds, samples }, otherEngine };
  });
}

function decode(bytes: Uint8Array): string {
  // JSON starts in ASCII, so a zero among the first two bytes shows UTF-16 even with no byte-order mark.
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0))
    return new TextDecoder('utf-16be').decode(bytes);
  const text = new TextDecoder().decode(bytes);
  return text.includes('\ufffd') && first !== 0xef ? new TextDecoder('windows-1252').decode(bytes) : text;
}

function parse(text: string): unknown {
  if (!text) throw new LabError('empty');
  const ours = /"format"\s*:\s*"duck-pond"/.test(text) || '{"format":"duck-pond"'.startsWith(text);
  if (!ours) throw new LabError('foreign');
  try {
    return JSON.parse(text);
  } catch {
    const count = (mark: string): number => text.split(mark).length;
    throw text[0] === '{' && count('{') > count('}')
      ? new LabError('cutOff')
      : new LabError('damaged', 'It is not valid JSON.');
  }
}

function checkSamples(samples: unknown, version: number, ponds: number, lastTick: number): Sample[] {
  const columns = columnsOf(version);
  let previous = -1;
  return checkList('samples', samples, MAX_SAMPLES).map((row) => {
    const [tick, ...values] = checkList('A sample', row, 1 + ponds * columns.length);
    previous = checkWhole('The tick of a sample', tick, previous + 1, lastTick);
    const readings = Array.from({ length: ponds }, (_, pond) => {
      const entries = columns.map((name, column) => {
        const value = values[pond * columns.length + column];
        if (!MEANS.some((mean) => mean === name)) return [name, checkWhole(name, value)];
        return [name, value === null ? null : checkNumber(name, value, 0)];
      });
      return migrateReading(Object.fromEntries(entries), version) as Reading;
    });
    return { tick: previous, readings };
  });
}
