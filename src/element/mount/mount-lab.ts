import { PondLab } from '../../lab';
import { labFamily } from './families';
import { mountWith } from './mount';

export const mount = mountWith(labFamily, PondLab);
