import { WidgetError } from '../../core/error';

/** A refused option or call. What it was asked of is left as it was. */
export class JewelsError extends WidgetError {
  override readonly name = 'JewelsError';
}
