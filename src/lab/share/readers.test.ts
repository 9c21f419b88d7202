import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { hashText } from '../../core/random';
import { createPond } from '../../pond/sim';
import { ENGINE_VERSION } from '../../pond/sim/step';
import { LabError } from '../run/lab-error';
import { Run } from '../run/run';
import { goTo, reopen, replay, saves } from '../run/testing';
import { linkTo } from './address';
import { asDamage } from './check-record';
import { encode, readLink, writeCode } from './link';
import { readPondFile, readText, writePondFile } from './pond-file';

function sampleRun() {
  const run = new Run({ seed: 'Zoë 🦆', chiefSize: 40, fishCount: 1 }, { rule: 'hungerRate', value: 2 });
  goTo(run, 150).apply({ type: 'duck', x: 300, y: 200 });
  goTo(run, 220).apply({ type: 'rules', changes: { lilyInterval: 0.5 } });
  return goTo(run, 450);
}
const original = sampleRun();
const [code, file] = [writeCode(original), writePondFile(original)];

const openLink = (run, text) => asDamage(() => run.open(readLink(text).record));
const openFile = (run, text) => {
  const { record, outcome } = readPondFile(`${text}`);
  asDamage(() => run.open(record, outcome));
  return run;
};

/** Why it was refused, having checked that the present run was kept; or `opened`, having checked that it runs. */
function outcomeOf(open, input) {
  const run = goTo(new Run({ fishCount: 0 }), 30);
  const before = writePondFile(run);
  try {
    open(run, input);
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    expect(writePondFile(run)).toBe(before);
    return error.code;
  }
  goTo(goTo(run, run.first + 250), run.first);
  return 'opened';
}

/** The JSON with one value, anywhere in it, removed or replaced. */
function spoilt(json: string) {
  const paths: string[][] = [];
  const walk = (value, path) => {
    if (path.length) paths.push(path);
    if (value && typeof value === 'object')
      for (const key of Object.keys(value).slice(0, 40)) walk(value[key], [...path, key]);
  };
  walk(JSON.parse(json), []);
  const junk = fc.constantFrom(undefined, null, -1, 0, 0.5, 1e300, '', 'x', '__proto__', true, [], {}, [[]], {
    rules: 1,
  });
  return fc.tuple(fc.constantFrom(...paths), junk).map(([path, value]) => {
    const copy = JSON.parse(json);
    path.slice(0, -1).reduce((at, key) => at[key], copy)[path.at(-1)!] = value;
    return copy;
  });
}

describe('links', () => {
  const link = linkTo('https://school.example/pond1.html?a=pond2.x', 'pond-lab', code);

  test.each(
    Object.entries({
      whole: link,
      'the code alone': code,
      'in a sentence': `Look at this (${link}). Thanks`,
      'wrapped by a mail program': `<${link.replace(/.{60}/g, '$&\r\n> ')}>`,
      'with a tracker after it': `${link}&utm_source=chat`,
      'inside a mail filter’s link': `https://filter.example/?url=${encodeURIComponent(link)}&data=05`,
      'from the source of a mail': link.replaceAll('=', '=3D').replace(/.{70}/g, '$&=\r\n'),
      'to a slide': linkTo('https://school.example/#/2/1', 'pond-lab', code),
      'with a byte-order mark': `\ufeff${link}\r\n`,
    }),
  )('a link opens: %s', (_, text) => {
    expect(saves(replay(readLink(text).record))).toEqual(saves(original));
  });

  test('cut anywhere, it says that it is cut off', () => {
    for (let length = link.indexOf('#pond-lab=') + 10; length < link.length; length++) {
      expect(() => readLink(link.slice(0, length)), link.slice(0, length)).toThrow('cut off');
    }
  });

  test('with any character changed, it is refused, or is the same run', () => {
    const change = fc.tuple(
      fc.nat(code.length - 1),
      fc.constantFrom('', 'A', '7', '-', '.', '%', 'é', '=', 'zz'),
    );
    fc.assert(
      fc.property(change, ([at, text]) => {
        const changed = code.slice(0, at) + text + code.slice(at + 1);
        if (outcomeOf(openLink, changed) === 'opened')
          expect(readLink(changed).record).toEqual(readLink(code).record);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('well packed but with any value spoilt, it is refused with a cause, or runs', () => {
    const engines = fc.constantFrom(ENGINE_VERSION, ENGINE_VERSION + 1);
    fc.assert(
      fc.property(spoilt(JSON.stringify(original.record())), engines, (record, engine) => {
        expect(['damaged', 'needsRules', 'opened']).toContain(outcomeOf(openLink, encode(record, engine)));
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  test('each kind of wrong link names its cause', () => {
    const data = Buffer.from(deflateSync(new Uint8Array(20e6).fill(32))).toString('base64url');
    const swollen = `pond1.${ENGINE_VERSION}.${data.length}.${hashText(data).toString(36)}.${data}`;
    const texts = [
      ' ',
      'https://example.com/#top',
      code.replace(/pond\d+/, 'pond99'),
      'x'.repeat(1e7),
      swollen,
    ];
    expect(texts.map((text) => outcomeOf(openLink, text))).toEqual([
      'empty',
      'foreign',
      'newer',
      'tooLarge',
      'tooLarge',
    ]);
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => outcomeOf(openLink, text) !== 'opened'),
      { seed: 3, numRuns: 50 },
    );
  });

  test('from another engine it opens, without the rules and taps that this one lacks', () => {
    const record = {
      ...original.record(),
      start: { rules: { preset: { maxDucks: 7, moonPhase: 1 }, herons: 2 } },
      inputs: [[5, { type: 'heron', x: 1, y: 1 }], ...original.inputs],
    };
    const opened = readLink(encode(record, ENGINE_VERSION + 1));
    expect(opened.otherEngine).toBe(true);
    expect(replay(opened.record).ponds[0].world.rules).toMatchObject({ maxDucks: 7, lilyInterval: 0.5 });
    expect(outcomeOf(openLink, encode(record))).toBe('damaged');
  });

  test.each([{ fishSpeed: 46 }, { fishMass: 51 }, { growthPerLily: 7 }])(
    'it does not match a run with %o',
    (rules) => {
      const link = readLink(writeCode(goTo(new Run({ maxChiefs: 0 }), 300)));
      expect(link.matches(replay(link.record))).toBe(true);
      expect(link.matches(goTo(new Run({ maxChiefs: 0, ...rules }), 300))).toBe(false);
    },
  );

  test('a run that is too long for a link says to use a file', () => {
    const { record, outcome } = readPondFile(JSON.stringify(createPond({ initialDucks: 2000 }).save()));
    const run = new Run({});
    run.open(record, outcome);
    expect(() => writeCode(run)).toThrow('Save it as a pond file');
  });
});

describe('pond files', () => {
  test('a file opens as an editor lays it out', () => {
    const pretty = `\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')}`;
    expect(writePondFile(openFile(new Run({}), pretty))).toBe(file);
  });

  test('a plain save opens, and its run can be rewound and shared', () => {
    const pond = createPond({ seed: 'Zoë' });
    pond.step(333);
    const run = goTo(openFile(new Run({}), JSON.stringify(pond.save())), 2000);
    goTo(run, 0);
    expect(saves(run)).toEqual([pond.save()]);
    goTo(run, 900).apply({ type: 'lily', x: 500, y: 300 });
    expect(saves(replay(readLink(writeCode(run)).record))).toEqual(saves(run));
  });

  test('cut anywhere, it says that it is cut off', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: file.length - 2 }), (length) => {
        expect(outcomeOf(openFile, file.slice(0, length))).toBe('cutOff');
      }),
      { seed: 4, numRuns: 100 },
    );
  });

  test('with any value or byte spoilt, it is refused with a cause, or runs', () => {
    const flipped = fc
      .tuple(fc.nat(file.length - 1), fc.nat(255))
      .map(([at, byte]) => Buffer.from(file).fill(byte, at, at + 1));
    const spoiltLab = spoilt(JSON.stringify(JSON.parse(file).lab)).map((lab) => ({
      ...JSON.parse(file),
      lab,
    }));
    fc.assert(
      fc.property(
        fc.oneof(
          flipped,
          ...[spoilt(file), spoiltLab].map((some) => some.map((value) => JSON.stringify(value))),
        ),
        (bytes) => {
          expect(outcomeOf(openFile, bytes)).not.toBe('empty');
        },
      ),
      { seed: 5, numRuns: 400 },
    );
  });

  test('each kind of wrong file names its cause', async () => {
    const saved = JSON.parse(file);
    const files = [
      '',
      'Time,Ducks\r\n0,2',
      '{"name":"duck-pond"}',
      Buffer.from([0x89, 0x50, 0x4e, 0x47]),
      Buffer.from(JSON.stringify(createPond({ seed: 'Zoë' }).save()), 'latin1'),
      Buffer.from(file, 'utf16le'),
      JSON.stringify({ ...saved, version: 99 }),
      JSON.stringify({ ...saved, lab: { version: 99 } }),
    ];
    expect(files.map((bytes) => outcomeOf(openFile, bytes)).join()).toBe(
      'empty,foreign,foreign,foreign,encoding,encoding,newer,newer',
    );
    await expect(readText({ size: 100_000_001 } as Blob)).rejects.toThrow('larger than the limit of 100 MB');
  });

  test('a slip in its JSON is given a line and a column', () => {
    const slipped = '\n{\n  "format": "duck-pond",\n  "tick": NaN\n}';
    expect(() => readPondFile(slipped)).toThrow('at line 4, column 11');
  });

  test('a damaged save in it is called damaged once', () => {
    const damaged = JSON.stringify({ ...JSON.parse(file), area: 'wide' });
    expect(() => openFile(new Run({}), damaged)).toThrow(/^It is damaged\. area must be a number/);
  });

  test('from another engine it keeps its timeline, if that replays', () => {
    const { run, exact } = reopen(
      readPondFile(JSON.stringify({ ...JSON.parse(file), engine: ENGINE_VERSION + 1 })),
    );
    expect([exact, run.first]).toEqual([true, 0]);
    expect(saves(goTo(run, 200))).toEqual(saves(goTo(sampleRun(), 200)));
  });

  test('with its numbers edited, it is charted as it replays', () => {
    const honest = goTo(sampleRun(), 500);
    const edited = JSON.parse(writePondFile(honest));
    edited.lab.samples[2][0] += 1;
    for (const row of edited.lab.samples) row[1] = 99;
    const { run, exact } = reopen(readPondFile(JSON.stringify(edited)));
    expect([exact, goTo(run, 600).samples]).toEqual([true, goTo(honest, 600).samples]);
  });

  test.each<[string, (run: any) => unknown]>([
    ['a rule at the start', (run) => (run.start.rules.hungerRate = 0.7)],
    ['a rule of the koi', (run) => (run.start.rules.fishSpeed = 46)],
    ['a change', (run) => (run.inputs[1][1].changes.lilyInterval = 0.6)],
    ['a change that has yet to show', (run) => (run.inputs[1][1].changes.foodLifetime = 3)],
    ['a tap', (run) => run.inputs.shift()],
    ['the twin', (run) => (run.twin.value = 3)],
  ])('with %s edited, it keeps its ponds and chart, and has no past', (_, edit) => {
    const edited = JSON.parse(file);
    edit(edited.lab.run);
    const { run, exact } = reopen(readPondFile(JSON.stringify(edited)));
    expect([exact, run.first, run.twin, run.samples]).toEqual([false, 450, original.twin, original.samples]);
    expect(saves(goTo(run, 0))).toEqual(saves(original));
    goTo(run, 500).apply({ type: 'lily', x: 500, y: 300 });
    expect(saves(replay(readLink(writeCode(run)).record))).toEqual(saves(run));
  });
});
