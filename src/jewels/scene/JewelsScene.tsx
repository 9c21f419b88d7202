import { extend, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { Mesh, type OrthographicCamera, type WebGLRendererParameters } from 'three';
import { useLatest } from '../../stage/hooks';
import { useAwake } from '../../stage/springs';
import type { QualityLevel } from '../../stage/types';
import { layOut, type Layout } from '../look/layout';
import type { Sheet } from '../look/sheet';
import type { Session } from '../runtime/session';
import { BoardView } from './board-view';
import { Quads } from './quads';
import { createSheetTexture, spriteSizeFor, type SheetTexture } from './sheet-texture';

extend({ Mesh });

export const rendererOptions: WebGLRendererParameters = { depth: false };

export interface JewelsSceneProps {
  session: Session;
  sheet: Sheet;
  reducedMotion: boolean;
}

/** The jewels and their effects, on a clear canvas over the tiles. It draws only while something moves. */
export default function JewelsScene(props: JewelsSceneProps & { quality: QualityLevel }): ReactElement {
  const { session, sheet, reducedMotion, quality } = props;
  const invalidate = useThree((state) => state.invalidate);
  const [quads] = useState(() => new Quads());
  const view = useRef<BoardView | null>(null);
  const painted = useRef<(SheetTexture & { sheet: Sheet; key: string }) | null>(null);
  const isStill = !useAwake() || reducedMotion;
  const still = useLatest(isStill);

  useLayoutEffect(() => {
    const board = (view.current = new BoardView(session.store.getState(), () => invalidate()));
    const show = (): void => {
      if (still.current) board.finish();
      invalidate();
    };
    const offEvents = session.on((event, state) => {
      // The clock's seconds change nothing on the canvas.
      if (event.type === 'change' && state.status === 'ready') return board.note(state);
      board.play(event, state);
      show();
    });
    const offDrag = session.drag.subscribe((drag) => {
      board.follow(drag);
      show();
    });
    return () => {
      offEvents();
      offDrag();
      board.finish();
    };
  }, [session, invalidate, still]);

  useEffect(() => {
    if (isStill) view.current?.finish();
  }, [isStill]);

  useEffect(
    () => () => {
      quads.dispose();
      painted.current?.texture.dispose();
    },
    [quads],
  );

  useFrame(({ camera, size, viewport }) => {
    const { columns, rows, kinds } = session.store.getState();
    const card = layOut(columns, rows);
    const cellPixels = frame(camera as OrthographicCamera, size, card);
    quads.setCard(card);
    if (sheet !== 'loading') {
      const spriteSize = spriteSizeFor(cellPixels * viewport.dpr);
      const key = sheet === 'default' ? `${kinds} at ${spriteSize}` : '';
      if (painted.current?.sheet !== sheet || painted.current.key !== key) {
        painted.current?.texture.dispose();
        const made = (painted.current = { ...createSheetTexture(sheet, kinds, spriteSize), sheet, key });
        quads.setSheet(made.texture, made.columns, made.rows, made.spriteSize);
      }
      view.current?.draw(quads, quality === 'high' ? 8 : 4);
    }
    quads.flush();
  });

  return <mesh geometry={quads.geometry} material={quads.material} frustumCulled={false} />;
}

/** Centres the card in the box, as the tiles' SVG is, and returns the side of a cell in CSS pixels. */
function frame(camera: OrthographicCamera, box: { width: number; height: number }, card: Layout): number {
  const scale = Math.min(box.width / card.width, box.height / card.height);
  const [x, y] = [card.width / 2 - card.left, card.top - card.height / 2];
  const [halfWidth, halfHeight] = [box.width / scale / 2, box.height / scale / 2];
  Object.assign(camera, {
    manual: true,
    left: x - halfWidth,
    right: x + halfWidth,
    top: y + halfHeight,
    bottom: y - halfHeight,
  });
  camera.updateProjectionMatrix();
  return scale;
}
