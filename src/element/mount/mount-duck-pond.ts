import { DuckPond } from '../../pond/react/DuckPond';
import { pondWidget } from '../../pond/react/widget';
import { HERO, mountWith } from './mount';

export const mount = mountWith(pondWidget, DuckPond, HERO);
