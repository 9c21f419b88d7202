/** Input that the pond refused. The pond is as it was before. */
export class PondError extends Error {
  override readonly name = 'PondError';
  /** The rules at fault, if any. */
  readonly rules: readonly string[];

  constructor(message: string, rules: readonly string[] = [], options?: { cause?: unknown }) {
    super(message, options);
    this.rules = rules;
  }
}
