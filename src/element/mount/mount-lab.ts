import { PondLab } from '../../lab';
import { labWidget } from '../../lab/widget';
import { mountWith } from './mount';

export const mount = mountWith(labWidget, PondLab);
