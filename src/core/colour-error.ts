import { showValue } from './options';

/** Says that a value is no colour, and how to mend the bare channels that design systems keep in variables. */
export function describeNonColour(what: string, given: string): string {
  const wrapper = /^[\d.]+(deg)?[ ,]+[\d.]+%/.test(given) ? 'hsl' : /^[\d ,]+$/.test(given) && 'rgb';
  const advice = wrapper ? ` Put it inside ${wrapper}().` : '';
  return `${what} comes to ${showValue(given)}, which is not a CSS colour.${advice}`;
}
