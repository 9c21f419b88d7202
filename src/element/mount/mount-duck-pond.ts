import { DuckPond } from '../../pond/react/DuckPond';
import { pondFamily } from './families';
import { HERO, mountWith } from './mount';

export const mount = mountWith(pondFamily, DuckPond, HERO);
