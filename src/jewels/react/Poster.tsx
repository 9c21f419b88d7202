import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { layOut, viewBoxOf } from '../look/layout';
import type { Sheet } from '../look/sheet';
import { shownAt } from '../runtime/drag';
import type { Session } from '../runtime/session';
import type { SessionState } from '../runtime/types';
import { Sprite } from './Sprite';
import { FILL, useSvgId } from './Tiles';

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
  const drag = useStore(session.drag);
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
