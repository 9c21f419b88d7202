import { memo, useSyncExternalStore, type ReactElement } from 'react';
import { cutGem, shade } from '../look/facets';
import { gems, type Point } from '../look/gems';
import { layOut, viewBoxOf } from '../look/layout';
import type { Sheet } from '../look/sheet';
import { shownAt } from '../runtime/drag';
import type { Session } from '../runtime/session';
import type { SessionState } from '../runtime/types';
import { FILL, useSvgId } from './Tiles';

const pathOf = (points: readonly Point[]): string =>
  `M${points.map((point) => point.map((value) => Math.round(value * 10) / 10).join(' ')).join(' ')}z`;

const Sprite = memo(function Sprite({
  id,
  index,
  sheet,
}: {
  id: string;
  index: number;
  sheet: Sheet;
}): ReactElement {
  if (typeof sheet === 'object') {
    const { columns, rows, image } = sheet;
    return (
      <symbol id={id} viewBox={`${index % columns} ${Math.floor(index / columns)} 1 1`}>
        <image href={image.src} width={columns} height={rows} />
      </symbol>
    );
  }
  const { colour } = gems[index];
  const { outline, table, facets } = cutGem(gems[index]);
  return (
    <symbol id={id} viewBox="-60 -60 120 120">
      <path d={pathOf(outline)} transform="translate(3.6 6)" fill="#03080f" opacity="0.4" />
      <path
        d={pathOf(outline)}
        fill={colour}
        stroke={shade(colour, -0.6)}
        strokeWidth="3"
        strokeLinejoin="round"
      />
      {facets.map(({ points, tone }, i) => (
        <path key={i} d={pathOf(points)} fill={shade(colour, tone + 0.06)} />
      ))}
      <path d={pathOf(table)} fill="none" stroke="#fff" opacity="0.45" />
    </symbol>
  );
});

/** The jewels as SVG: in the server's HTML, until the scene loads, and for good where there is no WebGL. */
export function Poster({
  session,
  state,
  sheet,
}: {
  session: Session;
  state: SessionState;
  sheet: Sheet;
}): ReactElement {
  const id = useSvgId();
  const drag = useSyncExternalStore(session.drag.subscribe, session.drag.getState, () => null);
  // In the order of their ids, so that no element moves in the DOM, which would cut its transition short.
  const jewels = state.cells.filter((cell) => cell !== null).sort((a, b) => a.id - b.id);
  return (
    <svg viewBox={viewBoxOf(layOut(state.columns, state.rows))} style={FILL}>
      {Array.from({ length: state.kinds }, (_, index) => (
        <Sprite key={index} id={`${id}-${index}`} index={index} sheet={sheet} />
      ))}
      {sheet !== 'loading' &&
        jewels.map((jewel) => {
          const { x, y } = shownAt(jewel, drag);
          return (
            <use
              key={jewel.id}
              className={drag ? undefined : 'dpj-sliding'}
              href={`#${id}-${jewel.imageIndex}`}
              width="1"
              height="1"
              transform={`translate(${x} ${y})`}
            />
          );
        })}
    </svg>
  );
}
