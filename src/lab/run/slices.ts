/** Work yields to the page this often. */
const SLICE_MS = 12;

/** Calls `work` until it returns false, in slices short enough to keep the page alive. It may be aborted. */
export async function inSlices(work: () => boolean, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const deadline = performance.now() + SLICE_MS;
    do if (!work()) return;
    while (performance.now() < deadline);
    await nextTask();
  }
}

/** A timer would do, but for its 4 ms wait, which grows to a second in a tab that is hidden. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
