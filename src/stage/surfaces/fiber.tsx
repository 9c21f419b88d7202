import { advance, createRoot, type RootState } from '@react-three/fiber';
import { ColorManagement } from 'three';
import type { CreateSurface } from './surface';

/** The npm build's surface: a fiber root with the picture in it. Not `<Canvas>`, which would keep all of three. */
export const createSurface: CreateSurface = ({ object, camera }, { renderer, invalidate }) => {
  const root = createRoot(renderer.domElement);
  let getState: () => RootState;
  let disposed = false;

  async function mount(): Promise<void> {
    // fiber sets this global, which belongs to a host that shares our three.
    const hostColorManagement = ColorManagement.enabled;
    const configured = root.configure({
      gl: renderer,
      camera: Object.assign(camera, { manual: true }),
      flat: true,
      frameloop: 'never',
      dpr: 1,
      size: { width: 1, height: 1, top: 0, left: 0 },
    });
    ColorManagement.enabled = hostColorManagement;
    await configured;
    if (disposed) return;
    await new Promise<unknown>((onCommit) => {
      const store = root.render(<primitive object={object} ref={onCommit} />);
      // fiber's own loop is off, so its requests for a frame come to ours.
      store.setState({ invalidate });
      getState = store.getState;
    });
  }

  return {
    ready: mount(),
    resize({ width, height }, pixelRatio) {
      getState().setSize(width, height);
      getState().setDpr(pixelRatio);
    },
    // Without global effects, which are the host's business.
    render: (seconds) => advance(seconds, false, getState()),
    dispose() {
      disposed = true;
      root.unmount();
      // fiber would lose the context a while later, and three warns if it has gone already.
      renderer.forceContextLoss = () => {};
    },
  };
};
