import { useFrame, useThree, type RootState } from '@react-three/fiber';
import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import type { OrthographicCamera, WebGLRenderer, WebGLRendererParameters } from 'three';
import { useStageSpring } from '../../stage/springs';
import type { QualityLevel } from '../../stage/types';
import type { PondView } from '../runtime/view';
import type { Engine } from '../sim/api/engine';
import { EVENT_KINDS } from '../sim/storage/events';
import type { Palette } from '../theme/theme';
import { watchColours } from './colours';
import { Picture } from './picture';

export interface PondSceneProps {
  engine: Engine;
  view: PondView;
  theme: Palette;
}

export const rendererOptions: WebGLRendererParameters = { alpha: false, depth: false };

const CROWNING = EVENT_KINDS.indexOf('chief');
const PROUD = { tension: 170, friction: 9 };

/** Kept outside React, which forgets the state of a component that suspends before it has mounted. */
const pictures = new WeakMap<WebGLRenderer, Picture | Promise<unknown>>();

/** Suspends, so that the poster stays, until the shaders are compiled. React 18 has no `use`. */
function pictureFor({ gl, camera, invalidate }: RootState): Picture {
  if (!pictures.has(gl)) {
    const picture = new Picture(gl, invalidate);
    pictures.set(
      gl,
      picture
        .compile(camera)
        .catch(() => {})
        .then(() => pictures.set(gl, picture)),
    );
  }
  const found = pictures.get(gl);
  if (found instanceof Picture) return found;
  throw found;
}

export default function PondScene({
  engine,
  view,
  theme,
  quality,
}: PondSceneProps & { quality: QualityLevel }): ReactElement {
  const picture = pictureFor(useThree((state) => state.get)());
  const canvas = useThree((state) => state.gl.domElement);
  const swell = useStageSpring(0, PROUD);

  useEffect(() => () => picture.dispose(), [picture]);
  useLayoutEffect(
    () => watchColours(canvas.parentElement!, theme, (colours) => picture.scenery.setColours(colours)),
    [picture, canvas, theme],
  );
  useEffect(
    () =>
      engine.watchEvents((world) => {
        picture.onEvent(world);
        const { kind, count } = world.events;
        if (view.playing && count && kind.lastIndexOf(CROWNING, count - 1) >= 0) {
          void swell.start({ from: 0.001, to: 0, config: { velocity: 0.018 } });
        }
      }),
    [engine, picture, swell, view],
  );

  useFrame(({ camera, size }) => {
    picture.ducks.setSwell(swell.get());
    picture.update(engine.world, view, camera as OrthographicCamera, size, quality === 'high');
  });
  return <primitive object={picture.group} />;
}
