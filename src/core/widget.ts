import type { ErrorClass } from './error';
import type { OptionTable } from './options';

/** All that a widget takes and gives. Its props, attributes, events, controls and manifest derive from this. */
export interface Widget {
  /** What the model takes. It judges them together, as one may contradict another. */
  readonly rules: OptionTable;
  /** What only the view takes. Each is judged alone. */
  readonly looks: OptionTable;
  /** Rules that no text can stand for, each with its description. */
  readonly codeRules?: Readonly<Record<string, string>>;
  /** Props that the component reads and checks for itself, be they looks or React content. */
  readonly ownProps?: readonly string[];
  /** Every string that it shows or says. */
  readonly labels: object;
  /** Each takes at most one argument, which is also the `detail` of the element's event. */
  readonly callbacks: readonly string[];
  /** Starts the name of each of the element's events. */
  readonly eventPrefix: string;
  /** The element's property that gives the live handle, and the prop that takes one from a hook. */
  readonly handle?: string;
  readonly ErrorClass: ErrorClass;
}

export function optionsOf({ rules, looks }: Widget): OptionTable {
  return { ...rules, ...looks };
}

/** The props that have no row, each with its description. As attributes, they are JSON. */
export function objectsOf({ codeRules }: Widget): Record<string, string> {
  return { labels: 'Your own words for any string that is shown or said.', ...codeRules };
}
