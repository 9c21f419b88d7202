/**
 * How the script build's loader fetches its lazy chunks. They are classic scripts, not modules, so they need
 * no CORS header from another origin or in a sandboxed frame. Each hands itself over through its own script
 * element, so nothing is global. scripts/build/embed.ts writes them.
 */

interface Module {
  exports: object;
}
type Factory = (
  module: Module,
  require: (file: string) => object,
  load: typeof loadChunk,
  base: string,
) => void;

const loader =
  (document.currentScript as HTMLScriptElement | null) ??
  document.querySelector<HTMLScriptElement>('script[src*="duck-pond.js"]');
// A script that was imported has no element, but the browser has listed its request.
const base =
  loader?.src ||
  performance.getEntriesByType('resource').find(({ name }) => name.includes('/duck-pond.js'))?.name ||
  location.href;
const ADVICE =
  'Is the whole embed folder hosted there? Where scripts are bundled or moved, use duck-pond.full.js, or import duck-pond/element.';
const fetched = new Map<string, Promise<unknown>>();
const factories = new Map<string, Factory>();
const modules = new Map<string, Module>();

function fetchChunk(file: string): Promise<unknown> {
  const fetching =
    fetched.get(file) ??
    new Promise<void>((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), {
        src: new URL(`chunks/${file}`, base).href,
        nonce: loader?.nonce ?? '',
        duckPond: (factory: Factory) => factories.set(file, factory),
      });
      // A host that answers every path with its home page gives a load event too.
      script.onload = script.onerror = () => {
        script.remove();
        if (factories.has(file)) return resolve();
        fetched.delete(file);
        reject(new Error(`Could not fetch ${script.src}. ${ADVICE}`));
      };
      document.head.append(script);
    });
  fetched.set(file, fetching);
  return fetching;
}

function run(file: string): object {
  let module = modules.get(file);
  if (!module) {
    modules.set(file, (module = { exports: {} }));
    factories.get(file)!(module, run, loadChunk, base);
  }
  return module.exports;
}

/** Fetches a chunk along with all that it needs, and returns its exports. */
export async function loadChunk(...files: string[]): Promise<object> {
  await Promise.all(files.map(fetchChunk));
  return run(files[0]);
}
