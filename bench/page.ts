import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser, CDPSession, Page } from '@playwright/test';
import { build } from 'esbuild';
import { inlineCss } from '../scripts/build/inline-css';
import { launchChrome } from '../scripts/lib/browser';
import { TARGET_HEAD, atMost, figure, printTable } from './table';

const here = import.meta.dirname;
const PARTICLES = `${here}/peers/node_modules/@tsparticles`;

interface Cost {
  ms: number;
  draws: number;
}

async function bundle(
  entry: { entryPoints: string[] } | { stdin: { contents: string; resolveDir: string } },
): Promise<string> {
  const define = { 'process.env.NODE_ENV': '"production"' };
  const options = { bundle: true, write: false, jsx: 'automatic', logLevel: 'error' } as const;
  return (await build({ ...entry, ...options, define, plugins: [inlineCss] })).outputFiles[0].text;
}

const scripts: Record<string, string> = {
  pond: await bundle({ entryPoints: [`${here}/page/pond.tsx`] }),
  particles: await bundle({
    stdin: {
      resolveDir: PARTICLES,
      contents: `
        import { tsParticles } from '@tsparticles/engine';
        import { loadSlim } from '@tsparticles/slim';
        window.show = async (value) => {
          await loadSlim(tsParticles);
          const particles = { number: { value }, size: { value: 3 }, move: { enable: true, outModes: 'bounce' }, collisions: { enable: true } };
          const container = await tsParticles.load({ id: 'box', options: { fullScreen: false, detectRetina: false, particles } });
          if (container.particles.count !== value) throw new Error('tsParticles did not start.');
        };`,
    },
  }),
};

/** The main thread's time so far in these kinds of work, in ms. */
async function spentOn(session: CDPSession, ...kinds: string[]): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return metrics.reduce((sum, { name, value }) => sum + (kinds.includes(name) ? value * 1000 : 0), 0);
}

/** Main-thread script time and draw calls, each a frame. */
async function costOf(page: Page, session: CDPSession, frames: number): Promise<Cost> {
  const read = async () => {
    const ms = await spentOn(session, 'ScriptDuration');
    return { ms, ...(await page.evaluate<{ frames: number; draws: number }>('({ ...meters })')) };
  };
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.evaluate(`afterFrames(${frames * 2})`);
  const before = await read();
  await page.evaluate(`afterFrames(${frames})`);
  const after = await read();
  const drawn = after.frames - before.frames;
  return {
    ms: (after.ms - before.ms) / drawn,
    draws: (after.draws - before.draws) / drawn,
  };
}

/** Script, style and layout in ms, of a second's frames with this done before them. The median of seven, once warm. */
async function costOfSecond(page: Page, session: CDPSession, first: string): Promise<number> {
  const spent = () => spentOn(session, 'ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration');
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const costs: number[] = [];
  while (costs.length < 10) {
    const before = await spent();
    // In a timer, as the time of an evaluation is not counted as script.
    await page.evaluate(`setTimeout(() => { ${first} }), afterFrames(60)`);
    costs.push((await spent()) - before);
  }
  return costs.slice(3).sort((a, b) => a - b)[3];
}

/** The longest of ten changes of the list, with React's render and commit, in ms. */
async function longestChange(page: Page): Promise<number> {
  const timed =
    'afterFrames(20).then((start) => (start = performance.now(), change(), performance.now() - start))';
  const times: number[] = [];
  while (times.length < 10) times.push(await page.evaluate<number>(timed));
  return Math.max(...times);
}

/** Bytes allocated a frame by functions from src/, and by the built-ins that they call. */
async function garbageOf(page: Page, session: CDPSession, frames: number): Promise<number> {
  const all = { includeObjectsCollectedByMinorGC: true, includeObjectsCollectedByMajorGC: true };
  await session.send('HeapProfiler.startSampling', { samplingInterval: 64, ...all });
  await page.evaluate(`afterFrames(${frames})`);
  const { profile } = await session.send('HeapProfiler.stopSampling');
  let module = '';
  const moduleOfLine = scripts.pond
    .split('\n')
    .map((line) => (module = /^ {2}\/\/ (\S+\.\w+)$/.exec(line)?.[1] ?? module));
  const bytesUnder = (node: typeof profile.head, calledByUs: boolean): number => {
    const { url, lineNumber } = node.callFrame;
    const ours =
      lineNumber < 0 ? calledByUs : url.endsWith('/pond.js') && moduleOfLine[lineNumber].startsWith('src/');
    return node.children.reduce((sum, child) => sum + bytesUnder(child, ours), ours ? node.selfSize : 0);
  };
  return bytesUnder(profile.head, false) / frames;
}

async function open<Result>(
  browser: Browser,
  url: string,
  options: unknown,
  measure: (page: Page, session: CDPSession) => Promise<Result>,
): Promise<Result> {
  // Few pixels keep software drawing short, and make no difference to script.
  const page = await browser.newPage({ viewport: { width: 1000, height: 600 }, deviceScaleFactor: 0.2 });
  try {
    await page.addInitScript(readFileSync(`${here}/page/meters.js`, 'utf8'));
    await page.goto(url);
    await page.evaluate(`show(${JSON.stringify(options)})`);
    return await measure(page, await page.context().newCDPSession(page));
  } finally {
    await page.close();
  }
}

export async function benchPage(): Promise<void> {
  const server = createServer(({ url = '' }, response) => {
    const [name, extension] = url.slice(1).split('.');
    response.setHeader('content-type', `text/${extension ? 'javascript' : 'html'}; charset=utf-8`);
    const box = '<body style="margin:0"><div id="box" style="width:1000px;height:600px"></div>';
    response.end(extension ? scripts[name] : `<!doctype html>${box}<script src="/${name}.js"></script>`);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const browser = await launchChrome();
  const cost = (name: string, options: unknown, frames: number) =>
    open(browser, `${base}/${name}`, options, (page, session) => costOf(page, session, frames));
  const flock = (ducks: number) => ({
    initialDucks: ducks,
    initialLilies: ducks / 2,
    lilyInterval: 2 / ducks,
  });

  try {
    const { usual, garbage } = await open(browser, `${base}/pond`, {}, async (page, session) => ({
      usual: await costOf(page, session, 400),
      garbage: await garbageOf(page, session, 200),
    }));
    const pairs: [string, Cost, Cost, number][] = [
      ['The default pond; 100 particles', usual, await cost('particles', 100, 400), 1],
    ];
    for (const [count, frames] of [
      [1000, 100],
      [5000, 40],
    ]) {
      const label = `${figure(count)} of each`;
      pairs.push([
        label,
        await cost('pond', flock(count), frames),
        await cost('particles', count, frames),
        1 / 5,
      ]);
    }
    const most = await cost('pond', flock(10_000), 15);
    const team = await open(browser, `${base}/pond`, { listed: 1000 }, async (page, session) => ({
      steady: await costOfSecond(page, session, ''),
      changing: await costOfSecond(page, session, 'change()'),
      longest: await longestChange(page),
    }));

    printTable(
      ['Main-thread script, ms a frame', 'duck-pond', 'tsParticles slim'],
      pairs.map(([label, pond, particles]) => [label, figure(pond.ms), figure(particles.ms)]),
    );
    printTable(
      ['A list of 1,000, with tags', 'ms'],
      [
        ['A frame, while the list stays', figure(team.steady / 60)],
        ['A frame, while it changes each second', figure(team.changing / 60)],
        ['The longest change', figure(team.longest)],
      ],
    );
    printTable(TARGET_HEAD, [
      atMost('A list that changes ÷ one that stays', team.changing / team.steady, 1.5),
      ...pairs.map(([label, pond, particles, share]) =>
        atMost(`Script ÷ tsParticles: ${label}`, pond.ms / particles.ms, share),
      ),
      atMost('Draw calls, 5 ducks', usual.draws, 20),
      atMost('Draw calls, 10,000 ducks', Math.round(most.draws), Math.round(usual.draws)),
    ]);
    printTable(['Memory', 'Bytes'], [['Garbage a frame from our code', figure(garbage)]]);
  } finally {
    await browser.close();
    server.close();
  }
}
