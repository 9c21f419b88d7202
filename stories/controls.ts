import type { ArgTypes } from '@storybook/react-vite';
import type { Option, OptionTable } from '../src/core/options';

function controlFor(option: Option): ArgTypes[string] {
  switch (option.kind) {
    case 'number': {
      const [min, max, step] = option.slider;
      return { control: { type: 'range', min, max, step } };
    }
    case 'choice':
      return { control: 'inline-radio', options: option.choices };
    case 'boolean':
      return { control: 'boolean' };
    default:
      return { control: 'text' };
  }
}

/** A grouped control for each row of an option table. */
export function argTypesOf(table: OptionTable): ArgTypes {
  const entries = Object.entries(table).map(([name, option]) => {
    const unit = option.kind === 'number' && option.unit ? ` ${option.unit}` : '';
    const docs = { category: option.group, defaultValue: { summary: `${option.default}${unit}` } };
    return [name, { ...controlFor(option), description: option.description, table: docs }];
  });
  return Object.fromEntries(entries);
}

/** A control always has a value. Passing only those that were moved lets a preset and the defaults show. */
export function changedArgs<Args extends object>(table: OptionTable, args: Args): Args {
  return Object.fromEntries(
    Object.entries(args).filter(([name, value]) => value !== table[name]?.default),
  ) as Args;
}

/** A React key that changes with the options that wait for a restart, so that their controls do something. */
export function restartKey(table: OptionTable, args: object): string {
  const waits = ([name]: [string, unknown]): boolean => !!table[name]?.atReset || name === 'startScreen';
  return JSON.stringify(Object.entries(args).filter(waits));
}
