export const MAX_FILE_BYTES = 2 * 1024 * 1024;
export const MAX_LEVELS = 2000;
export const MAX_WARNINGS = 100;
/** In one level, counting compounds and all their parts. */
export const MAX_OBSTACLES = 64;
export const MAX_POLYGON_POINTS = 32;
/** Of the pieces that one compound's parts cut each other into: in all, and on its outline. */
export const OUTLINE_LIMITS = { pieces: 300_000, showing: 20_000 };
/** Of lists and objects in JSON. It leaves room for compounds 12 deep. */
export const MAX_NESTING = 32;
