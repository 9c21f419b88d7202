import { useEffect, useRef, useState } from 'react';
import type { SweepOptions } from '../../pond/sim/api/sweep';
import { useLatest } from '../../stage/hooks';
import { runSweep, type SweepProgress } from '../sweeps/run-sweep';

export interface Sweep extends SweepProgress {
  readonly options: SweepOptions;
  readonly state: 'running' | 'done' | 'cancelled';
}

interface Sweeps {
  /** The last one that was started. */
  readonly latest?: Sweep;
  /** The last one that has a result, so that starting another wipes nothing. */
  readonly plotted?: Sweep;
}

/** Runs one sweep at a time. One that is under way when its lab is hidden goes on when it is shown again. */
export function useSweep(
  onError: (error: unknown) => void,
): Sweeps & { start(options: SweepOptions): void; cancel(): void } {
  const [sweeps, setSweeps] = useState<Sweeps>({});
  const [wanted, start] = useState<SweepOptions>();
  const running = useRef<AbortController>(undefined);
  const now = useLatest({ sweeps, onError });

  useEffect(() => {
    const { latest } = now.current.sweeps;
    const earlier = latest?.options === wanted ? latest : undefined;
    if (!wanted || (earlier && earlier.state !== 'running')) return;
    const controller = (running.current = new AbortController());
    let shown = true;
    const show = (progress: SweepProgress, state: Sweep['state']): void => {
      const sweep = { ...progress, options: wanted, state };
      if (shown)
        setSweeps(({ plotted }) => ({
          latest: sweep,
          plotted: sweep.runs.length > 0 || !plotted ? sweep : plotted,
        }));
    };
    runSweep(wanted, controller.signal, (progress) => show(progress, 'running'), earlier?.runs).then(
      (end) => show(end, controller.signal.aborted ? 'cancelled' : 'done'),
      (error) => {
        start(undefined);
        setSweeps(({ latest, plotted }) => ({
          plotted,
          latest: latest?.state === 'running' ? { ...latest, state: 'cancelled' } : latest,
        }));
        now.current.onError(error);
      },
    );
    return () => {
      shown = false;
      controller.abort();
    };
  }, [wanted, now]);

  return { ...sweeps, start, cancel: () => running.current?.abort() };
}
