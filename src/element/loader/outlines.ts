import { mapValues } from '../../core/options';
import { declarations } from '../declarations';
import { kindsOf } from '../mount/read-given';
import type { Outline } from './widget-element';

/** The script build replaces this module with its value, so that the loader holds no tables. */
export const outlines = mapValues(declarations, (widget): Outline => {
  return { kinds: kindsOf(widget), eventPrefix: widget.eventPrefix, handle: widget.handle };
});
