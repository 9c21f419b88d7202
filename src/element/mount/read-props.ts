import {
  describeAllowed,
  findProblem,
  nearestName,
  showValue,
  type Option,
  type OptionTable,
} from '../../core/options';
import { AMBIGUOUS, kebabCase, readValue, squash, tidy, type Kind } from '../../core/read-value';
import type { Given } from '../loader/widget-element';

/** All that an element takes and gives. */
export interface Family {
  readonly table: OptionTable;
  /** Props with no row in the table, such as `labels`. As attributes, they are JSON. */
  readonly objects: Readonly<Record<string, string>>;
  readonly callbacks: readonly string[];
  readonly prefix: string;
  readonly handle?: string;
}

export function kindsOf({ table, objects }: Family): Record<string, Kind> {
  const kindOf = (row: Option): Kind =>
    row.kind === 'number' ? `${row.integer ? 'integer' : 'number'}${row.unit ?? ''}` : row.kind;
  return Object.fromEntries([
    ...Object.keys(objects).map((name) => [name, 'object']),
    ...Object.entries(table).map(([name, row]) => [name, kindOf(row)]),
  ]);
}

/** `onStepDown` is `pond-step-down`. */
export function eventName({ prefix }: Family, callback: string): string {
  return prefix + kebabCase(callback.slice(2));
}

const GLOBAL =
  /^(on|data-|aria-|item|xml)|^(class|is|part|exportparts|role|tabindex|name|title|style|slot|id|key)$/;

/** What to say of an attribute that names no option. Nothing, if it is the page's or a framework's own. */
export function describeStray(attribute: string, known: readonly string[]): string | undefined {
  if (/^(width|height)$/.test(attribute)) return `${attribute} is not an attribute. Set it in CSS.`;
  if (GLOBAL.test(attribute) || !/^[a-z][\w-]{3,}$/i.test(attribute)) return undefined;
  if (typeof HTMLElement !== 'undefined' && attribute in HTMLElement.prototype) return undefined;
  const nearest = nearestName(squash(attribute), known);
  // Frameworks add attributes of their own, which may be a little like ours but do not start alike.
  if (!nearest || (!squash(nearest).includes(squash(attribute)) && nearest[0] !== attribute[0].toLowerCase()))
    return undefined;
  return `Unknown attribute ${showValue(attribute)}. Did you mean "${kebabCase(nearest)}"?`;
}

function describeBad(name: string, row: Option | undefined, typed: string, value: unknown): string {
  const [attribute, text] = [kebabCase(name), tidy(typed)];
  if (!row) return `${attribute} must be JSON, but got ${showValue(text)}. Using the default.`;
  const unit = row.kind === 'number' && row.unit ? ` (${row.unit})` : '';
  const what =
    value === AMBIGUOUS
      ? `${attribute} is ambiguous: ${showValue(text)} may mean ${parseFloat(text.replace(/[.,]/, ''))} or ` +
        `${parseFloat(text.replace(',', '.'))}. Write it as one of those.`
      : `${attribute} must be ${describeAllowed(row)}${unit}, but got ${showValue(text)}.`;
  return `${what} Using the default${row.default === '' ? '' : `, ${showValue(row.default)}`}.`;
}

/** Turns what the page gave into props. What is wrong is left out, with a message. */
export function readProps(
  family: Family,
  given: Given,
): { props: Record<string, unknown>; problems: string[] } {
  const kinds = kindsOf(family);
  const props: Record<string, unknown> = {};
  const problems = given.others.flatMap((attribute) => describeStray(attribute, Object.keys(kinds)) ?? []);
  for (const [name, typed] of Object.entries(given.options)) {
    // The component checks whatever was set as a property.
    if (typeof typed !== 'string') {
      if (typed !== undefined) props[name] = typed;
      continue;
    }
    // A template with nothing to fill in leaves an empty attribute.
    if (!tidy(typed) && kinds[name] !== 'boolean' && kinds[name] !== 'text') continue;
    const value = readValue(name, kinds[name], typed);
    const row = family.table[name] as Option | undefined;
    const isObject = typeof value === 'object' && value !== null;
    if (isObject || (row && !findProblem(family.table, name, value))) props[name] = value;
    else problems.push(describeBad(name, row, typed, value));
  }
  return { props, problems };
}
