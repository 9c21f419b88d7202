// How soon a first visit gets its first frame, and what that costs the page.
import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { serveFolder } from '../e2e/support/static-server';
import { buildEmbed } from '../scripts/build/embed';
import { launchChrome } from '../scripts/lib/browser';
import { TARGET_HEAD, atMost, figure, median, printTable } from './table';

const here = import.meta.dirname;
const SITE = `${here}/.cache/start`;
const ROUNDS = 5;
const LONG_TASK_MS = 50;
const AFTERWARDS_MS = 1000;
const BOX = 'id="box" style="width:1000px;height:600px"';

const PEERS = {
  Vanta: `
    import * as THREE from 'three';
    import waves from 'vanta/dist/vanta.waves.min.js';
    (waves.default ?? waves)({ el: '#box', THREE });`,
  tsParticles: `
    import { tsParticles } from '@tsparticles/engine';
    import { loadSlim } from '@tsparticles/slim';
    const particles = { number: { value: 100 }, move: { enable: true } };
    loadSlim(tsParticles).then(() => tsParticles.load({ id: 'box', options: { fullScreen: false, particles } }));`,
  'Paper Shaders': `
    import { ShaderMount, waterFragmentShader } from '@paper-design/shaders';
    const sizing = { u_scale: 1, u_fit: 1, u_originX: 0.5, u_originY: 0.5, u_imageAspectRatio: 1 };
    const water = { u_colorBack: [0.1, 0.5, 0.6, 1], u_colorHighlight: [1, 1, 1, 1], u_highlights: 0.3, u_layering: 0.5, u_waves: 0.3, u_caustic: 0.1, u_size: 1 };
    new ShaderMount(document.getElementById('box'), waterFragmentShader, { ...sizing, ...water }, undefined, 1);`,
};

const COLUMNS = {
  kb: 'kB gzipped',
  sent: 'First frame sent, ms',
  firstFrame: 'First frame drawn, ms',
  cpu: 'Main-thread CPU, ms',
  blocking: 'Blocking time, ms',
  longest: 'Longest task, ms',
};
type Start = Record<keyof typeof COLUMNS, number>;

/** Each page's body, by the name of what it shows. */
async function buildPages(): Promise<Record<string, string>> {
  mkdirSync(SITE, { recursive: true });
  await buildEmbed(`${SITE}/embed`);
  const peers = Object.entries(PEERS).map(([name, contents], at) => {
    const stdin = { contents, resolveDir: `${here}/peers` };
    buildSync({ stdin, bundle: true, minify: true, outfile: `${SITE}/peer-${at}.js`, logLevel: 'error' });
    return [name, `<div ${BOX}></div><script src="peer-${at}.js" async></script>`];
  });
  const pond = `<duck-pond ${BOX}></duck-pond><script src="embed/duck-pond.js" async></script>`;
  return { 'duck-pond': pond, ...Object.fromEntries(peers) };
}

/** In a browser of its own, since one keeps the shaders that it has compiled. */
async function visit(url: string, args: string[]): Promise<Start> {
  const browser = await launchChrome(args);
  try {
    const page = await browser.newPage({ viewport: { width: 1000, height: 600 } });
    // A visitor's browser is already running, with its GPU process.
    await page.goto(new URL('blank.html', url).href);
    await page.evaluate(`document.createElement('canvas').getContext('webgl2').finish()`);
    await page.waitForTimeout(AFTERWARDS_MS);
    await page.addInitScript({ path: `${here}/page/first-frame.js` });
    const scripts: Promise<Buffer>[] = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    await page.goto(url, { waitUntil: 'commit' });
    const sent = await page.evaluate<number>('sent');
    // Now, or our own polling of the driver would count as the page's work.
    const { metrics } = await session.send('Performance.getMetrics');
    const firstFrame = await page.evaluate<number>('finished');
    await page.waitForTimeout(AFTERWARDS_MS);
    const tasks = (await page.evaluate<PerformanceEntry[]>('tasks'))
      .filter(({ startTime }) => startTime < firstFrame + AFTERWARDS_MS)
      .map(({ duration }) => duration);
    return {
      kb: (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length / 1000, 0),
      sent,
      firstFrame,
      cpu: metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000,
      blocking: tasks.reduce((sum, ms) => sum + ms - LONG_TASK_MS, 0),
      longest: Math.max(0, ...tasks),
    };
  } finally {
    await browser.close();
  }
}

/** Prints each page's medians, and returns them. */
async function compare(
  title: string,
  pages: [name: string, url: string][],
  args: string[],
): Promise<Start[]> {
  const visits = pages.map((): Start[] => []);
  // In turn, so that a slow spell of the machine falls on all alike.
  for (let round = 0; round < ROUNDS; round++)
    for (const [at, [, url]] of pages.entries()) visits[at].push(await visit(url, args));

  const columns = Object.keys(COLUMNS) as (keyof Start)[];
  const medians = visits.map(
    (all) =>
      Object.fromEntries(columns.map((column) => [column, median(all.map((one) => one[column]))])) as Start,
  );
  printTable(
    [title, ...Object.values(COLUMNS)],
    pages.map(([name], at) => [name, ...columns.map((column) => figure(medians[at][column]))]),
  );
  return medians;
}

export async function benchStart(): Promise<void> {
  const bodies = Object.entries(await buildPages());
  writeFileSync(`${SITE}/blank.html`, '<!doctype html>');
  const site = await serveFolder(SITE);
  const pages = bodies.map(([name, body], at): [string, string] => [
    name,
    site.put(`/${at}.html`, `<!doctype html><body style="margin:0">${body}`),
  ]);
  try {
    const [pond, vanta] = await compare('Page painted by software GL', pages, []);
    printTable(TARGET_HEAD, [
      atMost('Main-thread CPU ÷ Vanta', pond.cpu / vanta.cpu, 1.5),
      atMost('First frame ÷ Vanta', pond.firstFrame / vanta.firstFrame, 2),
      atMost('Blocking time, ms, against Vanta', pond.blocking, vanta.blocking),
      atMost('Download, kB', pond.kb, 200),
    ]);
    // As Chrome does by itself on a machine with no GPU.
    await compare('Page painted by the CPU', pages, ['--disable-gpu-compositing']);
  } finally {
    site.close();
  }
}
