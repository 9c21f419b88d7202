import { createServer } from 'vite';
import { root } from './entries';

export interface Served {
  /** With no slash at the end. */
  url: string;
  close(): Promise<void>;
}

/** Serves the repository as the browser tests see it, for scripts. With no port, it takes a free one. */
export async function serveSource(port = Number(process.env.E2E_PORT ?? 0)): Promise<Served> {
  const server = await createServer({
    configFile: `${root}e2e/vite.config.ts`,
    server: { port, strictPort: false },
  });
  await server.listen();
  return { url: server.resolvedUrls!.local[0].replace(/\/$/, ''), close: () => server.close() };
}
