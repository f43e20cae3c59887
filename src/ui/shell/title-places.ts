// Where the title's parts lie and how they move. The splash, which is built into index.html, has the same.

export const TITLE = { ground: 436, hopHeight: 92, left: 124, right: 340, hasMonster: true };
export const LOGO = { top: 72, height: 157 };

export const HOP_SECONDS = 0.95;
/** Late in a hop, where a still picture shows the trail best. */
export const FIRST_MOMENT = 2.8 * HOP_SECONDS;
export const HOPPER_SIZE = 1.3;
export const PLATFORM_SIZE = 1.1;
/** From the ground, to the middle of a hopper that stands on it and to that of a platform. */
export const HOPPER_ABOVE = 40 * HOPPER_SIZE;
export const PLATFORM_BELOW = 16;
