import type { ErrorCode } from '../../../core/error';
import { placeOfJsonError } from '../../../core/json-error';
import { isRecord, showValue } from '../../../core/options';
import type { CustomRule } from '../api/types';
import { MAX_CUSTOM_RULES } from '../config/limits';
import { PondError } from '../config/pond-error';
import { SAVE_VERSION, migrateSave } from './migrations';
import { restoreRun } from './restore-run';
import type { Run } from './save';

export const MAX_SAVE_LENGTH = 100_000_000;

/**
 * Builds a new run from a save, checking all of it, so that a refusal costs the caller nothing.
 * @param keepsRules It runs with the available custom rules, whichever the save had.
 */
export function restore(input: unknown, available: readonly CustomRule[], keepsRules = false): Run {
  const saved = typeof input === 'string' ? parse(input) : input;
  if (!isRecord(saved) || saved.format !== 'duck-pond') {
    throw new PondError('This is not a saved pond: it lacks "format": "duck-pond".', [], { code: 'foreign' });
  }
  if (typeof saved.version === 'number' && saved.version > SAVE_VERSION) {
    throw new PondError(
      `This pond was saved in format ${saved.version} by a newer duck-pond. This one reads up to format ${SAVE_VERSION}; update it.`,
      [],
      { code: 'newer' },
    );
  }
  const wanted = keepsRules ? available.map(({ name }) => name) : saved.customRules;
  const names = Array.isArray(wanted) ? wanted.slice(0, MAX_CUSTOM_RULES) : [];
  const missing = names.filter((name) => !available.some((rule) => rule.name === name));
  if (missing.length > 0) {
    throw new PondError(
      `This pond needs custom rules that are absent: ${missing.map(showValue).join(', ')}.`,
      [],
      { code: 'needsRules' },
    );
  }
  try {
    return restoreRun(
      migrateSave(saved),
      [...new Set(names)].flatMap((name) => available.filter((rule) => rule.name === name)),
    );
  } catch (error) {
    if (!(error instanceof PondError)) throw error;
    throw new PondError(`This saved pond is damaged: ${error.message}`, error.rules, {
      code: 'damaged',
      cause: error,
    });
  }
}

function parse(text: string): unknown {
  if (text.length > MAX_SAVE_LENGTH) {
    throw new PondError('This saved pond is larger than the limit of 100 MB.', [], { code: 'tooLarge' });
  }
  // What is left of bytes that did not decode. A seed with one in it would give another pond.
  if (text.includes('\ufffd')) {
    throw new PondError('Some letters of this saved pond cannot be read. Save it again as UTF-8 text.', [], {
      code: 'encoding',
    });
  }
  try {
    // Trimming also drops a byte-order mark.
    return JSON.parse(text.trim());
  } catch (cause) {
    const [code, fault] = diagnose(text);
    throw new PondError(`The text of this saved pond ${fault}.`, [], { code, cause });
  }
}

function diagnose(notJson: string): [ErrorCode, string] {
  if (!notJson.trim()) return ['empty', 'is empty'];
  if (notJson.includes('\0')) return ['damaged', 'was saved as UTF-16 but read as UTF-8'];
  return notJson.trimStart().startsWith('{')
    ? ['cutOff', `is cut off or damaged at ${placeOfJsonError(notJson)}`]
    : ['foreign', 'is not JSON'];
}
