/** Draws the pond's real scene a frame at a time, with no clock, for tests, benchmarks and pictures. */
import { raf } from '@react-spring/rafz';
import { advance, createRoot } from '@react-three/fiber';
import { useEffect } from 'react';
import { WebGLRenderer } from 'three';
import { PondView } from '../../src/pond/runtime/view';
import PondScene, { rendererOptions } from '../../src/pond/scene/PondScene';
import { createPond, type PondOptions } from '../../src/pond/sim';
import { engineOf } from '../../src/pond/sim/api/pond';
import { resolveTheme, type Theme } from '../../src/pond/theme/theme';

export interface Setting {
  width?: number;
  height?: number;
  ratio?: number;
  theme?: Theme;
  quality?: 'low' | 'high';
  rules?: PondOptions;
}

// Springs run on the studio's clock too.
let springTime = 0;
raf.now = () => springTime;
raf.frameLoop = 'demand';

function Mounted({ then }: { then(): void }) {
  useEffect(then);
  return null;
}

export async function openStudio(setting: Setting = {}) {
  const { width = 1000, height = 600, ratio = 1, quality = 'high' } = setting;
  const pond = createPond(setting.rules);
  const engine = engineOf(pond);
  const view = new PondView();
  view.playing = true;
  engine.setBoxShape(width / height);

  const box = document.body.appendChild(document.createElement('div'));
  const canvas = box.appendChild(document.createElement('canvas'));
  const renderer = new WebGLRenderer({ canvas, ...rendererOptions });
  let bakes = 0;
  const setRenderTarget = renderer.setRenderTarget.bind(renderer);
  renderer.setRenderTarget = (target) => {
    if (target) bakes++;
    setRenderTarget(target);
  };
  const root = createRoot(canvas);
  const size = { width, height, top: 0, left: 0 };
  const camera = { position: [0, 0, 100] as [number, number, number] };
  await root.configure({ gl: renderer, orthographic: true, camera, frameloop: 'never', dpr: ratio, size });
  const store = root.render(null);
  const setTheme = (theme?: Theme) =>
    new Promise<void>((resolve) =>
      root.render(
        <>
          <PondScene engine={engine} view={view} theme={resolveTheme(theme)} quality={quality} />
          <Mounted then={resolve} />
        </>,
      ),
    );
  await setTheme(setting.theme);

  /** Runs some ticks and then a frame. An unseen frame moves the animations on, and paints nothing. */
  function frame(ticks = 0, seen = true) {
    pond.step(ticks);
    springTime += ticks * 10;
    raf.advance();
    store.getState().scene.visible = seen;
    advance(0, false, store.getState());
  }

  return {
    pond,
    engine,
    view,
    box,
    canvas,
    renderer,
    setTheme,
    /** How often the ground has been painted. */
    bakes: () => bakes,
    frame,
    resize(width: number, height: number) {
      engine.setBoxShape(width / height);
      store.getState().setSize(width, height);
    },
    run(seconds: number) {
      for (let ticks = 0; ticks < Math.round(seconds * 100); ticks += 2) frame(2, false);
    },
    /** Draws, and copies a part of the picture, given in CSS pixels. */
    shoot(x = 0, y = 0, w = canvas.width / ratio, h = canvas.height / ratio) {
      frame();
      const copy = Object.assign(document.createElement('canvas'), { width: w * ratio, height: h * ratio });
      copy
        .getContext('2d', { willReadFrequently: true })!
        .drawImage(canvas, Math.round(-x * ratio), Math.round(-y * ratio));
      return copy;
    },
    close() {
      root.unmount();
      box.remove();
    },
  };
}

export type Studio = Awaited<ReturnType<typeof openStudio>>;

declare global {
  interface Window {
    openStudio: typeof openStudio;
  }
}
window.openStudio = openStudio;
