import { isRecord, showValue } from '../../../core/options';
import type { CustomRule } from '../api/define-rule';
import { PondError } from '../config/pond-error';
import { restoreRun } from './restore-run';
import { SAVE_VERSION, type Run } from './save';

export const MAX_SAVE_LENGTH = 100_000_000;

/** Builds a new run from a save, checking all of it, so that a refusal costs the caller nothing. */
export function restore(input: unknown, available: readonly CustomRule[]): Run {
  const saved = typeof input === 'string' ? parse(input) : input;
  if (!isRecord(saved) || saved.format !== 'duck-pond') {
    throw new PondError('This is not a saved pond: it lacks "format": "duck-pond".');
  }
  if (typeof saved.version === 'number' && saved.version > SAVE_VERSION) {
    throw new PondError(
      `This pond was saved in format ${saved.version} by a newer duck-pond. This one reads up to format ${SAVE_VERSION}; update it.`,
    );
  }
  const names = Array.isArray(saved.customRules) ? saved.customRules.slice(0, 100) : [];
  const missing = names.filter((name) => !available.some((rule) => rule.name === name));
  if (missing.length > 0) {
    throw new PondError(
      `This pond needs custom rules that are absent: ${missing.map(showValue).join(', ')}.`,
    );
  }
  try {
    return restoreRun(
      saved,
      [...new Set(names)].flatMap((name) => available.filter((rule) => rule.name === name)),
    );
  } catch (error) {
    if (!(error instanceof PondError)) throw error;
    throw new PondError(`This saved pond is damaged: ${error.message}`, error.rules);
  }
}

function parse(text: string): unknown {
  if (text.length > MAX_SAVE_LENGTH)
    throw new PondError('This saved pond is larger than the limit of 100 MB.');
  // Trimming also drops a byte-order mark.
  const trimmed = text.trim();
  try {
    return JSON.parse(trimmed);
  } catch (cause) {
    const reason = !trimmed
      ? 'is empty'
      : trimmed.includes('\0')
        ? 'was saved as UTF-16 but read as UTF-8'
        : trimmed.startsWith('{')
          ? 'is cut off or damaged'
          : 'is not JSON';
    throw new PondError(`The text of this saved pond ${reason}.`, [], { cause });
  }
}
