/** A timer adds a share of 1 each tick and is due at this, a hair under 1 so that rounding never makes it late. */
export const DUE = 1 - 1e-9;
