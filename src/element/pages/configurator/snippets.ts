import { kebabCase, tidy } from '../../../core/read-value';
import { WIDGETS, type WidgetName } from '../widgets';

export type Value = number | string | boolean;
export type Values = Readonly<Record<string, Value>>;

export interface Design {
  readonly widget: WidgetName;
  /** Only what was set, and is obeyed. */
  readonly values: Values;
  /** Where the embed folder is hosted, as typed. */
  readonly base: string;
  /** Width over height, which the snippet reserves. Left out for a widget that finds its own height. */
  readonly aspect?: string;
}

const escapeHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** The folder's URL with a slash at its end, from that of the folder or of a file in it. */
export function folderUrl(typed: string): string {
  const url = tidy(typed)
    .replace(/[?#].*/s, '')
    .replace(/(^|\/)[\w.-]+\.(js|html)$/, '$1')
    .replaceAll(' ', '%20');
  const isBareHost = /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(url);
  return (isBareHost ? 'https://' : '') + url + (url === '' || url.endsWith('/') ? '' : '/');
}

/** On one line, since editors turn line breaks into tags. */
const openTag = (name: string, attributes: string[], end: string): string =>
  `<${[name, ...attributes].join(' ')}${end}`;

/** A board as wide as the page would be taller than the screen. */
export const BOARD_WIDTH = '520px';

/** Servers refuse a query of about 8 kB, and never see a fragment. */
const MAX_QUERY_VALUE = 1000;

const sizeOf = (widget: WidgetName, aspect: string): string =>
  `aspect-ratio: ${aspect}${widget === 'jewels' ? `; max-width: ${BOARD_WIDTH}` : ''}`;

function html({ widget, values, base, aspect }: Design): string {
  const { tag } = WIDGETS[widget];
  const attributes = Object.entries(values).map(([name, value]) =>
    value === true ? kebabCase(name) : `${kebabCase(name)}="${escapeHtml(String(value))}"`,
  );
  // Holds the widget's place until the script has arrived.
  if (aspect) attributes.push(`style="display: block; ${sizeOf(widget, aspect)}"`);
  const script = `<script src="${escapeHtml(folderUrl(base))}duck-pond.js" async></script>`;
  return `${script}\n${openTag(tag, attributes, '>')}</${tag}>`;
}

function iframe({ widget, values, base, aspect }: Design): string {
  const query = new URLSearchParams(widget === 'ducks' ? {} : { widget });
  const fragment = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    const isLong =
      name === 'link' || `${new URLSearchParams({ value: String(value) })}`.length > MAX_QUERY_VALUE;
    (isLong ? fragment : query).set(kebabCase(name), String(value));
  }
  const src = `${folderUrl(base)}iframe.html${query.size ? `?${query}` : ''}${fragment.size ? `#${fragment}` : ''}`;
  const style = `width: 100%; ${aspect ? sizeOf(widget, aspect) : 'height: 900px'}; border: 0`;
  const attributes = [
    `src="${escapeHtml(src)}"`,
    `title="${WIDGETS[widget].title}"`,
    'loading="lazy"',
    `style="${style}"`,
  ];
  if (widget === 'lab') attributes.push('allow="clipboard-write"');
  return `${openTag('iframe', attributes, '>')}</iframe>`;
}

function react({ widget, values }: Design): string {
  const { component, from } = WIDGETS[widget];
  const props = Object.entries(values).map(([name, value]) => {
    if (value === true) return name;
    const isPlainText = typeof value === 'string' && !/["&\\\n]/.test(value);
    return `${name}=${isPlainText ? `"${value}"` : `{${JSON.stringify(value)}}`}`;
  });
  if (widget === 'jewels') props.push(`style={{ maxWidth: '${BOARD_WIDTH}' }}`);
  return `import { ${component} } from '${from}';\n\n${openTag(component, props, ' />')};`;
}

export const SNIPPETS = { HTML: html, iframe, React: react };
