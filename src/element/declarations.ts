import type { Widget } from '../core/widget';
import { jewelsWidget } from '../jewels/react/widget';
import { labWidget } from '../lab/widget';
import { pondWidget } from '../pond/react/widget';

export const declarations: Record<'pond' | 'jewels' | 'lab', Widget> = {
  pond: pondWidget,
  jewels: jewelsWidget,
  lab: labWidget,
};
