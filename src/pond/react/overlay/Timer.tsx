import type { ReactElement } from 'react';
import { LiveText } from '../../../stage/LiveText';
import type { Runtime } from '../../runtime/runtime';
import { formatTime } from '../format-time';
import { useRuntimeValue } from '../use-runtime';

export function Timer({ runtime, label }: { runtime: Runtime; label: string }): ReactElement {
  return (
    <div className="dp-chip dp-timer" part="timer" role="timer" aria-label={label}>
      <LiveText>{useRuntimeValue(runtime, () => formatTime(runtime.stats.time))}</LiveText>
    </div>
  );
}
