import { useState, type DOMAttributes, type KeyboardEvent, type SyntheticEvent } from 'react';

const PRESSES = /^( |Enter)$/;
const MOVES = /^(Arrow.*|Home|End|Page.*)$/;
/** What stays the page's even in a text field. */
const LEAVES_A_FIELD = /^(Tab|Escape|F\d+)$/;
const EDITING_SHORTCUTS = /^([acvxyz]|Arrow.*|Home|End|Backspace|Delete)$/i;

/** The element of ours that an event came from. The page's own children are not ours. */
function ownTarget({ target, currentTarget }: SyntheticEvent): Element | undefined {
  const element = target as Element;
  return currentTarget.contains(element) && !element.closest('[part~=content]') ? element : undefined;
}

function usesKey(control: Element, { key, ctrlKey, metaKey, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented) return true;
  if (control.matches('button,summary,[type=checkbox],[type=file]')) return PRESSES.test(key);
  if (control.matches('[type=range],[type=radio]')) return MOVES.test(key) || key === ' ';
  if (!control.matches('input,textarea,select')) return false;
  return ctrlKey || metaKey ? EDITING_SHORTCUTS.test(key) : !LEAVES_A_FIELD.test(key);
}

/** A field, or anything that has told the browser that a finger's movement is its own. */
function usesDrag(control: Element, root: Element): boolean {
  if (control.matches('input,textarea,select')) return true;
  for (let at = control; at !== root; at = at.parentElement!) {
    if (!/^(auto|manipulation|)$/.test(getComputedStyle(at).touchAction ?? '')) return true;
  }
  return false;
}

function keep(event: SyntheticEvent): void {
  event.stopPropagation();
  // Where React's root is the document, the page's listeners are beside React's, not above them.
  event.nativeEvent.stopImmediatePropagation();
}

function createHandlers(): DOMAttributes<HTMLElement> {
  const keysDown = new Set<string>();
  let isDragging = false;
  const onPress = (event: SyntheticEvent): void => {
    const control = ownTarget(event);
    isDragging = !!control && usesDrag(control, event.currentTarget);
    if (isDragging) keep(event);
  };
  const onDrag = (event: SyntheticEvent): void => {
    if (isDragging) keep(event);
  };
  return {
    onKeyDown(event) {
      const control = ownTarget(event);
      if (!control || !usesKey(control, event)) return void keysDown.delete(event.code);
      keysDown.add(event.code);
      keep(event);
    },
    onKeyPress: (event) => void (keysDown.has(event.code) && keep(event)),
    onKeyUp: (event) => void (keysDown.delete(event.code) && keep(event)),
    onPointerDown: onPress,
    onTouchStart: onPress,
    onPointerMove: (event) => void (event.buttons && onDrag(event)),
    onTouchMove: onDrag,
    onTouchEnd: onDrag,
    onPointerLeave: (event) => void (isDragging &&= event.pointerType === 'touch'),
  };
}

/**
 * Handlers for a widget's root, which keep the keys and drags that its controls use from the page's own
 * listeners. A slide deck or a carousel spares native controls, but cannot tell that ours are such.
 */
export function useOwnInput(): DOMAttributes<HTMLElement> {
  return useState(createHandlers)[0];
}
