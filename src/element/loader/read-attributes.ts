import { QUOTES } from '../../core/read-value';

const OPENS = new RegExp(`^[${QUOTES}]`);
const CLOSES = new RegExp(`[${QUOTES}]/?$`);

/**
 * An element's attributes, as names and text. HTML does not know curly quotes, so it cuts `avoid=“h1, .cta”`
 * in two at the space; this joins such pieces again.
 */
export function readAttributes(element: Element): [name: string, text: string][] {
  const attributes = [...element.attributes].map(({ name, value }): [string, string] => [name, value]);
  for (const [at, attribute] of attributes.entries()) {
    if (!OPENS.test(attribute[1]) || CLOSES.test(attribute[1].slice(1))) continue;
    const after = attributes.slice(at + 1);
    const last = after.findIndex(([name, text]) => text || CLOSES.test(name));
    if (after[last]?.[1] !== '') continue;
    for (const [piece] of attributes.splice(at + 1, last + 1)) attribute[1] += ` ${piece}`;
  }
  return attributes;
}
