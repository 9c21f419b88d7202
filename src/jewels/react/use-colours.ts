import type { RefObject } from 'react';
import { describeNonColour } from '../../core/colour-error';
import { useCommitEffect } from '../../stage/hooks';
import { JewelsError } from '../model/error';

const VARIABLES = ['card', 'tile', 'tile-alt', 'ink', 'accent'].map((name) => `--jewels-${name}`);

/** At each render, reports the page's CSS variables that are no colours, and keeps them from the card's rules. */
export function useColours(card: RefObject<HTMLElement | null>, report: (error: Error) => void): void {
  useCommitEffect(() => {
    const { style, parentElement } = card.current!;
    const inherited = getComputedStyle(parentElement!);
    for (const name of VARIABLES) {
      const value = inherited.getPropertyValue(name).trim();
      // jsdom cannot tell.
      const suits = (property: string): boolean =>
        !value || (globalThis.CSS?.supports?.(property, value) ?? true);
      // The card's rules change `color`, and would change what `currentColor` means.
      const isCurrent = value.toLowerCase() === 'currentcolor';
      style.setProperty(name, isCurrent ? inherited.color : suits('color') ? '' : 'initial');
      // The card and the tiles are SVG, where `none` means clear.
      if (!suits('fill')) report(new JewelsError(describeNonColour(name, value)));
    }
  });
}
