/** Work yields to the page this often. */
const SLICE_MS = 12;

/**
 * Calls `work` until it returns false, in slices short enough to keep the page alive. It may be aborted.
 * @param between Is awaited between slices.
 */
export async function inSlices(work: () => boolean, signal: AbortSignal, between = nextTask): Promise<void> {
  while (!signal.aborted && runSlice(work)) await between();
}

/** Calls `work` until it returns false or a slice's time is up, and says whether there is more to do. */
export function runSlice(work: () => boolean): boolean {
  const deadline = performance.now() + SLICE_MS;
  do if (!work()) return false;
  while (performance.now() < deadline);
  return true;
}

/** A timer would do, but for its 4 ms wait, which grows to a second in a tab that is hidden. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
