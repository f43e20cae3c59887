/** How fast time passes in the slower game. */
export const SLOW_SPEED = 0.7;
