import type { Columns } from '../storage/columns';

export const lilyLayout = { id: Int32Array, x: Float64Array, y: Float64Array, bornAt: Float64Array };

export type Lilies = Columns<typeof lilyLayout>;
