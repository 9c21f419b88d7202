import type { RefObject } from 'react';
import { adoptStyles } from './adopt-styles';
import { useCommitEffect } from './hooks';

export function useStyles(element: RefObject<Element | null>, css: string): void {
  useCommitEffect(() => {
    if (element.current) adoptStyles(element.current, css);
  }, [element, css]);
}
