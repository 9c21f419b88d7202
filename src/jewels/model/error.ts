/** A refused option or call. What it was asked of is left as it was. */
export class JewelsError extends Error {
  override readonly name = 'JewelsError';

  constructor(
    message: string,
    /** The options at fault, if any. */
    readonly rules: readonly string[] = [],
  ) {
    super(message);
  }
}
