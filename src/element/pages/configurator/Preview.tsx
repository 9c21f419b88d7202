import { createElement, useEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import type { WidgetError } from '../../../core/error';
import { kebabCase } from '../../../core/read-value';
import { declarations } from '../../declarations';
import { WIDGETS } from '../widgets';
import { BOARD_WIDTH, type Design } from './snippets';

/** While a slider moves, the running widget follows it. */
const RESTART_MS = 300;

interface PreviewProps {
  design: Design;
  /** All that the widget has reported since it last started, such as an image that did not load. */
  onErrors(errors: readonly WidgetError[]): void;
}

/**
 * The snippet's widget in the snippet's shape. A running pond remembers each value that it has been through,
 * so once a change has settled it starts again, as it will for a visitor.
 */
export function Preview({ design: { widget, values, aspect }, onErrors }: PreviewProps): ReactElement {
  const { tag, family } = WIDGETS[widget];
  const box = useRef<HTMLDivElement>(null);
  // Colours leave no trace.
  const wanted = JSON.stringify({ ...values, theme: undefined });
  const [started, setStarted] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setStarted(wanted), RESTART_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  useEffect(() => {
    let errors: readonly WidgetError[] = [];
    const note = (event: Event): void => onErrors((errors = [...errors, (event as CustomEvent).detail]));
    const [element, type] = [box.current!, `${declarations[family].eventPrefix}-error`];
    element.addEventListener(type, note);
    return () => {
      element.removeEventListener(type, note);
      onErrors([]);
    };
  }, [started, family, onErrors]);

  const attributes = Object.entries(values).map(([name, value]) => [kebabCase(name), String(value)]);
  const size = { '--aspect': aspect, '--widest': widget === 'jewels' ? BOARD_WIDTH : '100%' };
  return (
    <div ref={box} className={`preview ${widget}`} style={size as CSSProperties}>
      {createElement(tag, { ...Object.fromEntries(attributes), key: started })}
    </div>
  );
}
