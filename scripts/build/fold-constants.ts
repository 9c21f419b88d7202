import { minify } from 'terser';
import type { Options } from 'tsup';

/**
 * esbuild turns named constants into variables, which an app's minifier then keeps. This writes their values
 * in place, and leaves names, functions and line breaks alone, so that a stack trace can still be read.
 */
export const foldConstants: NonNullable<Options['plugins']>[number] = {
  name: 'fold-constants',
  async renderChunk(source) {
    const { code = '' } = await minify(source, {
      module: true,
      ecma: 2020,
      mangle: false,
      // Directives stay for the sake of 'use client'.
      compress: { passes: 2, inline: false, reduce_funcs: false, directives: false },
      format: { beautify: true, indent_level: 2, preserve_annotations: true },
    });
    return { code };
  },
};
