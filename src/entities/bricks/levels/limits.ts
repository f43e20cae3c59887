export const MAX_FILE_BYTES = 2 * 1024 * 1024;
export const MAX_LEVELS = 2000;
export const MAX_WARNINGS = 100;
/** In one level, counting compounds and all their parts. */
export const MAX_OBSTACLES = 64;
export const MAX_POLYGON_POINTS = 32;
/** Of the pieces that one compound's parts cut each other into: in all, and on its outline. */
export const OUTLINE_LIMITS = { pieces: 300_000, showing: 20_000 };
/** In pixels below the ceiling. Under it, the paddle and the serve need room. */
export const MAX_DEPTH = 620;
export const MAX_DEVICES = 48;
/** Among the devices. Each pair needs a look of its own. */
export const MAX_PORTALS = 6;
/** Pixels a second, of any point of an obstacle, a device or a marching brick. */
export const MAX_SURFACE_SPEED = 600;
/** Of a cycle of motion, and of a switch. */
export const SECONDS = { least: 0.5, most: 120 };
/** Of a well, either way. */
export const MAX_PULL = 3;
/** Of lists and objects in JSON. It leaves room for compounds 12 deep. */
export const MAX_NESTING = 32;
