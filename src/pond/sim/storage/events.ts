import type { Columns } from './columns';

/** The public events first, then those that only the scene and the sound hear. */
export const EVENT_KINDS = [
  'birth',
  'eat',
  'death',
  'chief',
  'stepDown',
  'whistle',
  'fishEat',
  'flyOff',
  'lilyGone',
  'foodDrop',
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export const eventLayout = {
  /** An index into `EVENT_KINDS`. */
  kind: Uint8Array,
  /** Of the duck, koi, lily or pellet. */
  id: Int32Array,
  x: Float64Array,
  y: Float64Array,
  /** Size and heading outlive the duck here, so that its leaving can be drawn. */
  size: Float64Array,
  headingX: Float64Array,
  headingY: Float64Array,
};

export type Events = Columns<typeof eventLayout>;
