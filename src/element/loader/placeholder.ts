import { adoptStyles } from '../../stage/adopt-styles';
import styles from './element.css?inline';

/** A stand-in that is as large as the widget will be, and shows until the rest has loaded. */
export interface Placeholder {
  /** Its class in element.css. */
  readonly look: 'pond' | 'jewels' | 'lab';
  /** The height that it takes at a width of 1800, unless the page gives it one. */
  readonly height: number;
  /** A CSS limit to that. */
  readonly tallest?: string;
}

function create(tag: string, attributes: object, ...children: Element[]): HTMLElement {
  const space = `http://www.w3.org/${tag === 'svg' ? '2000/svg' : '1999/xhtml'}`;
  const element = document.createElementNS(space, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element as HTMLElement;
}

/** Fills a shadow root with the placeholder, and returns the element that the widget will replace it in. */
export function renderPlaceholder(
  root: ShadowRoot,
  { look, height, tallest = '' }: Placeholder,
): HTMLElement {
  const sizer = create('svg', { width: 1800, height, viewBox: `0 0 1800 ${height}`, 'aria-hidden': true });
  sizer.style.maxHeight = tallest;
  const plain = create('div', { id: 'plain', class: look, part: 'poster' }, sizer, create('slot', {}));
  const container = create('div', { id: 'widget' }, plain);
  root.replaceChildren(container);
  adoptStyles(container, styles);
  return container;
}
