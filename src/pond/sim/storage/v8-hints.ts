// First values for fields that will hold fractions. They mean nothing to the model: V8 chooses how to store a
// field by its first value, and throws away its optimised code when a whole number gives way to a fraction.
export const V8_FRACTION_HINT = 0.5;
/** For a field that may be read before it is set, and should then count as 0. */
export const V8_NEAR_ZERO_HINT = 1e-9;
