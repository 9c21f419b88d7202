import { runTrial, type Trial } from '../pond/sim/api/sweep';
import type { WorkerMessage } from './sweeps/run-sweep';

const REPORT_MS = 200;
const send = (message: WorkerMessage): void => postMessage(message);

addEventListener('message', ({ data: trial }: MessageEvent<Trial>) => {
  let reportedAt = performance.now();
  for (const run = runTrial(trial); ;) {
    const { done, value } = run.next();
    if (done) return send({ run: value });
    if (performance.now() - reportedAt < REPORT_MS) continue;
    reportedAt = performance.now();
    send({ seconds: value });
  }
});
