import { Color, type WebGLRenderer } from 'three';

const clearColour = /* @__PURE__ */ new Color();

/** Runs drawing of ours on a renderer that is another's too, from three's defaults, and leaves it as it was. */
export function borrowRenderer<Result>(renderer: WebGLRenderer, draw: () => Result): Result {
  const { autoClear, sortObjects, clippingPlanes } = renderer;
  const target = [
    renderer.getRenderTarget(),
    renderer.getActiveCubeFace(),
    renderer.getActiveMipmapLevel(),
  ] as const;
  const clear = [renderer.getClearColor(clearColour).clone(), renderer.getClearAlpha()] as const;
  const [isXr, hasShadows] = [renderer.xr.enabled, renderer.shadowMap.enabled];
  const { onShaderError } = renderer.debug;
  Object.assign(renderer, { autoClear: true, sortObjects: true, clippingPlanes: [] });
  renderer.setClearColor(0, 0);
  // In a headset, three would put its camera in the place of ours.
  renderer.xr.enabled = false;
  try {
    return draw();
  } finally {
    Object.assign(renderer, { autoClear, sortObjects, clippingPlanes });
    renderer.xr.enabled = isXr;
    renderer.shadowMap.enabled = hasShadows;
    renderer.debug.onShaderError = onShaderError;
    renderer.setRenderTarget(...target);
    renderer.setClearColor(...clear);
  }
}
