import { Jewels } from '../../jewels';
import { jewelsWidget } from '../../jewels/react/widget';
import { FILL, mountWith } from './mount';

export const mount = mountWith(jewelsWidget, Jewels, FILL);
