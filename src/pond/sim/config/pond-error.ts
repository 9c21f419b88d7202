import { WidgetError } from '../../../core/error';

/** Input that the pond refused. The pond is as it was before. */
export class PondError extends WidgetError {
  override readonly name = 'PondError';
}
