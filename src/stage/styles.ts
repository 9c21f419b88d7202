import type { CSSProperties } from 'react';

export const COVER: CSSProperties = { position: 'absolute', inset: 0 };

/** For text that only a screen reader meets. */
export const UNSEEN: CSSProperties = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
};
