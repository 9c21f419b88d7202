/** What the graphics driver can do, and what it has refused. */
import type { WebGLRenderer } from 'three';
import { failure } from '../core/error';
import type { Size } from './types';

/** A 4K screen's worth. A larger canvas is drawn at a lower pixel ratio. */
const MAX_PIXELS = 3840 * 2160;
const MAX_SIDE = 8192;

export function drawsInSoftware(context: WebGL2RenderingContext): boolean {
  const name = context.getParameter(context.RENDERER);
  // Chrome and Safari only give the real name through an extension, which Firefox warns against.
  const info = /WebKit/.test(name) && context.getExtension('WEBGL_debug_renderer_info');
  return /SwiftShader|llvmpipe|Software|Basic Render/i.test(
    info ? context.getParameter(info.UNMASKED_RENDERER_WEBGL) : name,
  );
}

/** The longest side of a canvas that the driver will fill. */
export function longestSide(context: WebGL2RenderingContext): number {
  return Math.min(
    MAX_SIDE,
    context.getParameter(context.MAX_TEXTURE_SIZE),
    context.getParameter(context.MAX_RENDERBUFFER_SIZE),
    ...context.getParameter(context.MAX_VIEWPORT_DIMS),
  );
}

/** The highest pixel ratio at which a box's canvas is within what we will draw and the driver can. */
export function highestPixelRatio({ width, height }: Size, maxSide: number): number {
  return Math.min(Math.sqrt(MAX_PIXELS / (width * height)), maxSide / Math.max(width, height));
}

/** three only logs a shader that fails, and draws nothing. This returns a check that throws once one has. */
export function watchShaders(renderer: WebGLRenderer): () => void {
  let error: Error | undefined;
  renderer.debug.onShaderError = (gl, program, ...shaders) => {
    // Every shader fails in a lost context, and that has its own remedy.
    if (gl.isContextLost()) return;
    const logs = [gl.getProgramInfoLog(program), ...shaders.map((shader) => gl.getShaderInfoLog(shader))];
    error ??= failure('drawFailed', `The graphics driver refused a shader. ${logs.join(' ').trim()}`.trim());
  };
  return () => {
    if (error) throw error;
  };
}
