import { useRef, type ReactElement } from 'react';
import { Jewels, type GameResult } from '../../jewels';
import { jewelsWidget } from '../../jewels/react/widget';
import { useCommitEffect } from '../../stage/hooks';
import { FILL, mountWith } from './mount';

/** An element gives out its internals only once. */
const states = new WeakMap<HTMLElement, CustomStateSet>();

/** As `:state(won)`, and as `data-won` for browsers from before 2024. */
function markWon(element: HTMLElement, won: boolean): void {
  element.toggleAttribute('data-won', won);
  if (!CSS.supports('selector(:state(won))')) return;
  if (!states.has(element)) states.set(element, element.attachInternals().states);
  states.get(element)![won ? 'add' : 'delete']('won');
}

/** The page's content on the last screen. The element is marked for as long as that shows a win. */
function EndSlot({ won }: { won: boolean }): ReactElement {
  const slot = useRef<HTMLSlotElement>(null);
  useCommitEffect(() => {
    const element = (slot.current!.getRootNode() as ShadowRoot).host as HTMLElement;
    markWon(element, won);
    return () => markWon(element, false);
  }, [won]);
  return <slot ref={slot} name="end" />;
}

const renderEnd = ({ won }: GameResult): ReactElement => <EndSlot won={won} />;

export const mount = mountWith(jewelsWidget, Jewels, { ...FILL, renderEnd });
