import type { ReactElement } from 'react';

/**
 * Text that changes. A page translator swaps text nodes for elements of its own, and a renderer goes on
 * writing to the nodes that it took out. So each new text gets a new element.
 */
export function LiveText({ children }: { children: string | number }): ReactElement {
  return <span key={children}>{children}</span>;
}
