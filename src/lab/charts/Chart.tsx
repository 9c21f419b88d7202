import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { failure } from '../../core/error';
import { formatTime } from '../../pond/react/format-time';
import { useLatest } from '../../stage/hooks';
import type { Lab } from '../react/lab';
import type { Drawing } from './draw';
import { showNumber, type Line, type Plot } from './plot';

interface ChartProps {
  lab: Lab;
  name: string;
  plot: Plot;
  /** Controls to put beside the table's button. */
  children?: ReactNode;
}

/** A plot with its legend, or the same numbers as a table. Where no chart can be drawn, it is the table. */
export function Chart({ lab, name, plot, children }: ChartProps): ReactElement {
  const { labels, colours, report } = lab;
  const box = useRef<HTMLDivElement>(null);
  const [drawing, setDrawing] = useState<Drawing | 'failed'>();
  const [hover, setHover] = useState<number | null>(null);
  const [wantsTable, setWantsTable] = useState(false);
  const latest = useLatest({ plot, colours });

  useEffect(() => {
    if (typeof ResizeObserver !== 'function') return;
    let stop: (() => void) | undefined;
    let wanted = true;
    import('./draw').then(
      ({ Drawing }) => {
        if (!wanted) return;
        const made = new Drawing(box.current!, setHover);
        const observer = new ResizeObserver(() => made.show(latest.current.plot, latest.current.colours));
        observer.observe(box.current!);
        stop = () => (observer.disconnect(), made.dispose());
        setDrawing(made);
      },
      (cause: Error) => {
        setDrawing('failed');
        report(
          failure('loadFailed', `Showing tables, as the charts cannot be loaded: ${cause.message}`, cause),
        );
      },
    );
    return () => {
      wanted = false;
      stop?.();
    };
  }, [latest, report]);
  useEffect(() => {
    if (drawing !== 'failed') drawing?.show(plot, colours);
  }, [drawing, plot, colours]);

  const showsTable = wantsTable || drawing === 'failed';
  const at = plot.xKind === 'time' && hover !== null && hover < plot.x.length ? hover : null;
  const keys = plot.lines.filter(
    (line, i) => plot.lines.findIndex(({ label }) => label === line.label) === i,
  );
  return (
    <div className="dpl-chart" part="chart">
      <ul className="dpl-legend" part="legend">
        {keys.map((line) => (
          <li key={line.label}>
            <Swatch line={line} />
            {line.label} <b>{at === null ? line.value : showNumber(line.y[at])}</b>{' '}
            <small>{at === null ? line.remark : formatTime(plot.x[at])}</small>
          </li>
        ))}
      </ul>
      <div className="dpl-plot">
        <div
          ref={box}
          role="img"
          aria-label={`${name}: ${plot.yLabel} / ${plot.xLabel}`}
          hidden={showsTable}
        />
        {showsTable && <Table name={name} rows={plot.table()} />}
      </div>
      <div className="dpl-row">
        {children}
        <button
          type="button"
          className="dpl-quiet dpl-end"
          part="button table-button"
          aria-pressed={showsTable}
          onClick={() => setWantsTable(!wantsTable)}
        >
          {labels.table}
        </button>
      </div>
    </div>
  );
}

function Swatch({ line: { shape, colour, dashed } }: { line: Line }): ReactElement {
  const filled = { area: 0.15, edge: 0.2, bars: dashed ? 0.25 : 1 }[shape as string];
  return (
    <svg width={20} height={12} fill={colour} stroke={colour} aria-hidden>
      {shape === 'dots' ? (
        <circle cx={10} cy={6} r={3} stroke="none" opacity={0.6} />
      ) : filled ? (
        <path
          d="M2 1h16v10H2z"
          fillOpacity={filled}
          strokeWidth={+(shape !== 'edge')}
          strokeDasharray={dashed ? '3 2' : undefined}
        />
      ) : (
        <path d="M0 6h20" strokeWidth={3} strokeDasharray={dashed ? '5 2.5' : undefined} />
      )}
    </svg>
  );
}

function Table({ name, rows: [header, ...rows] }: { name: string; rows: string[][] }): ReactElement {
  return (
    <div className="dpl-table" part="table" role="group" aria-label={name} tabIndex={0}>
      <table aria-label={name}>
        <thead>
          <tr>
            {header.map((cell, column) => (
              <th key={column} scope="col">
                {cell}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{first}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
