import { DuckPond } from '../../pond/react/DuckPond';
import { mountPond } from './mount-pond';

export const mount = mountPond(DuckPond);
