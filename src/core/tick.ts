export const TICKS_PER_SECOND = 100;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
