import type { ReactElement } from 'react';
import { usePondStats, type PondHandle } from 'duck-pond';

const COUNTS = ['ducks', 'lilies', 'chiefs', 'births', 'meals', 'deaths'] as const;

/** The only part of a story that renders as the pond runs. */
export function Readout({ pond }: { pond: PondHandle }): ReactElement {
  const stats = usePondStats(pond);
  const rows = [
    ['seconds', stats.time.toFixed(1)],
    ...COUNTS.map((name) => [name, stats[name].toLocaleString('en')]),
  ];
  return (
    <dl style={{ display: 'flex', flexWrap: 'wrap', gap: 12, margin: '12px 0', font: '13px system-ui' }}>
      {rows.map(([name, value]) => (
        <div
          key={name}
          style={{ minWidth: 76, padding: '8px 12px', borderRadius: 10, background: '#e9f3ef' }}
        >
          <dt style={{ color: '#3d5a60' }}>{name}</dt>
          <dd
            style={{
              margin: 0,
              color: '#16333f',
              fontSize: 22,
              fontWeight: 600,
              fontVariantNumeric: 'tabular-nums',
            }}
          >
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
