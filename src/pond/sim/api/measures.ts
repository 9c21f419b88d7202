import { messageOf } from '../../../core/error';
import { PondError } from '../config/pond-error';
import type { World } from '../world';
import { withRulePond } from './rule-pond';
import type { CustomRule } from './types';

/** By name. One that gave no finite number, as a mean over no ducks, is null. */
export type Measured = Readonly<Record<string, number | null>>;

export function measureNames(rules: readonly CustomRule[]): string[] {
  return rules.flatMap(({ measures = {} }) => Object.keys(measures));
}

/** Takes every custom rule's measures. One that throws is null, and `onFailure` is told. */
export function takeMeasures(world: World, onFailure: (error: PondError) => void): Measured {
  const entries = world.customRules.flatMap(({ measures = {} }, index) =>
    Object.entries(measures).map(([name, read]) => {
      let value: unknown;
      try {
        withRulePond(world, index, (pond) => (value = read(pond)), true);
      } catch (cause) {
        const message = `The measure "${name}" failed: ${messageOf(cause)}`;
        onFailure(new PondError(message, [], { code: 'ruleFailed', cause }));
      }
      return [name, Number.isFinite(value) ? (value as number) + 0 : null];
    }),
  );
  return Object.fromEntries(entries);
}
