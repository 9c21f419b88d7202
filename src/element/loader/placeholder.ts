/** The elements' own styles, and the plain poster that shows until the rest has loaded. Part of the loader. */

/** A stand-in that is as large as the widget will be. */
export interface PlainPoster {
  /** A CSS background. */
  readonly background: string;
  /** The height that it takes at a width of 1800, unless the page gives it one. */
  readonly height: number;
  /** A CSS limit to that. */
  readonly tallest?: string;
}

// What the page's text styles would otherwise pass down to the controls.
const UNINHERITED =
  'color:#16333f;font:16px/1.25 system-ui,sans-serif;letter-spacing:0;word-spacing:0;text-transform:none;' +
  'text-align:start;text-indent:0;text-shadow:none;-webkit-text-stroke:0;-webkit-text-fill-color:currentcolor;' +
  'white-space:normal;word-break:normal;writing-mode:horizontal-tb;list-style:disc;cursor:auto';

const STYLES =
  ':host{display:block;min-width:0;min-height:0}:host([hidden]){display:none}' +
  // The page's own children keep its text styles, so the slot's ancestors are not reset. The layer lets
  // the components' own styles win.
  `@layer{:has(slot)>:not(slot,:has(slot)),#widget:not(:has(slot)){${UNINHERITED}}}` +
  '#widget{display:contents}#widget,#widget>*{min-height:inherit;max-height:inherit;border-radius:inherit}' +
  '#plain{display:grid;grid-template:minmax(0,1fr)/minmax(0,1fr);height:100%;overflow:clip}' +
  '#plain>*{grid-area:1/1;display:block;width:100%;height:auto;position:relative}';

const pad = (x: number, y: number): string =>
  `radial-gradient(circle at ${x}% ${y}%,var(--pond-pad,#8fc65a) 14px,#0000 15px)`;

export const POND_BACKGROUND =
  `${pad(24, 60)},${pad(70, 30)},${pad(76, 38)},radial-gradient(closest-side,var(--pond-deep,#17506e) 15%,` +
  'var(--pond-midwater,#268a92) 62%,var(--pond-shallows,#62bfa9) 88%,var(--pond-sand,#e2d0a0) 88.5% 93%,' +
  'var(--pond-grass,#78a64e) 93.5%)';
export const JEWELS_BACKGROUND = 'repeating-conic-gradient(#17303f 0 25%,#1d3a4b 0 50%) 0 100%/25% 22%';

/** Fills a shadow root with the plain poster, and returns the element that the widget will replace it in. */
export function renderPlaceholder(
  root: ShadowRoot,
  { background, height, tallest = 'none' }: PlainPoster,
): HTMLElement {
  // Unlike a style element, a constructed sheet passes a strict content security policy. jsdom has none.
  if (root.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`${STYLES}#plain{background:${background}}#plain>svg{max-height:${tallest}}`);
    root.adoptedStyleSheets = [sheet];
  }
  const make = (tag: string, attributes: object, ...children: Element[]): HTMLElement => {
    const space = `http://www.w3.org/${tag === 'svg' ? '2000/svg' : '1999/xhtml'}`;
    const element = document.createElementNS(space, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element as HTMLElement;
  };
  const sizer = make('svg', { width: 1800, height, viewBox: `0 0 1800 ${height}`, 'aria-hidden': true });
  const plain = make('div', { id: 'plain', part: 'poster' }, sizer, make('slot', {}));
  const container = make('div', { id: 'widget' }, plain);
  root.replaceChildren(container);
  return container;
}
