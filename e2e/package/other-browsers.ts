// Playwright drives only its own builds of Firefox and WebKit, so the system's are driven here, under Xvfb.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findOnPath, launchChrome } from '../../scripts/lib/browser';

export interface Tab {
  goto(url: string): Promise<unknown>;
  /** The value of an expression, which may be a promise. */
  evaluate(expression: string): Promise<any>;
  screenshot(): Promise<Uint8Array>;
}

/** Takes what is to be done, last first, when the test is over. */
export type Later = (cleanup: () => unknown) => void;

function need(...names: string[]): string {
  const path = names.map(findOnPath).find(Boolean);
  if (!path) throw new Error(`${names[0]} is not on PATH. .ci/run lists the Debian packages to install.`);
  return path;
}

function stopLater(child: ChildProcess, later: Later): ChildProcess {
  later(() => child.kill());
  return child;
}

async function onVirtualScreen(later: Later): Promise<NodeJS.ProcessEnv> {
  const xvfb = spawn(need('Xvfb'), ['-displayfd', '1', '-screen', '0', '800x700x24', '-nolisten', 'tcp']);
  const [display] = await once(stopLater(xvfb, later).stdout!, 'data');
  // Under C.UTF-8, WebKit gives its language as "C", which Intl refuses.
  return { ...process.env, LC_ALL: 'en_US.UTF-8', DISPLAY: `:${String(display).trim()}` };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export const browsers: Record<string, (later: Later) => Promise<Tab>> = {
  async Chromium(later) {
    const browser = await launchChrome();
    later(() => browser.close());
    return browser.newPage();
  },

  async Firefox(later) {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: need('firefox-esr', 'firefox'),
      // Headless, it has no WebGL 2.
      headless: false,
      env: await onVirtualScreen(later),
      timeout: 120_000,
      // Our pages are on 127.0.0.1, so it has no name to look up but its maker's.
      extraPrefsFirefox: { 'network.dns.disabled': true },
    });
    later(() => browser.close());
    return browser.newPage();
  },

  async WebKit(later) {
    const [port, env] = [await freePort(), await onVirtualScreen(later)];
    stopLater(
      spawn(need('WebKitWebDriver'), ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' }),
      later,
    );
    async function send(method: string, path: string, body?: object): Promise<any> {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
      return value;
    }
    await expect(() => send('GET', '/status')).toPass({ timeout: 60_000 });
    const capabilities = { alwaysMatch: { timeouts: { script: 180_000 } } };
    const session = `/session/${(await send('POST', '/session', { capabilities })).sessionId}`;
    later(() => send('DELETE', session));
    return {
      goto: (url) => send('POST', `${session}/url`, { url }),
      evaluate: (expression) =>
        send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    };
  },
};
