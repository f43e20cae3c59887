/**
 * Outlines this close, in pixels, are touching. Far below anything visible, and ten thousand times the
 * rounding of a coordinate near a million.
 */
export const TOLERANCE = 1e-6;

/** Directions are parallel when they part by less than the tolerance in a thousand pixels. A sine. */
export const PARALLEL = TOLERANCE / 1000;

/** What is further off than this can be passed over unmeasured: no tolerance or rounding reaches it. */
export const NEAR = 1000 * TOLERANCE;
