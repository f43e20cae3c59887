import { EARLY_WALLS } from './early.ts';
import { LATE_WALLS } from './late.ts';
import { MIDDLE_WALLS } from './middle.ts';
import { ROOM_WALLS } from './rooms.ts';

export const WALL_PATTERNS_2 = [...EARLY_WALLS, ...MIDDLE_WALLS, ...LATE_WALLS, ...ROOM_WALLS];
