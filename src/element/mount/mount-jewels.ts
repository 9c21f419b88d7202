import { Jewels } from '../../jewels';
import { jewelsFamily } from './families';
import { FILL, mountWith } from './mount';

export const mount = mountWith(jewelsFamily, Jewels, FILL);
