// In the characters of `legend.ts`.
import type { WallPattern } from '../breakthrough-rules.ts';
import { swing } from '../v1/guardians.ts';

const wall = (name: string, from: number, until: number, rows: string): WallPattern => ({
  name,
  from,
  until,
  rows: rows.trim().split(/\s+/),
});

export const CELL_2 = { width: 45, height: 28 };

export const WALL_PATTERNS_2: readonly WallPattern[] = [
  wall('first lesson', 1, 1, `111111111111 111111111111`),
  wall('gutter', 2, 3, `222222222222 11111B111111 11v111111v11`),
  wall('gallery', 5, Infinity, `222222222222 21*122221*12 111111111111 1!11+11o11v1`),
  {
    ...wall('tram', 5, Infinity, `222222222222 21s122221S12 11v111111!11`),
    movers: [{ at: { x: 180, y: 668 }, cell: CELL_2, rows: ['2##2'], sway: swing(150, 90) }],
  },
  { ...wall('fort', 2, Infinity, `222222222222 222222222222 1!11v11v11!1`), room: 'hard' },
  { ...wall('sweets', 2, Infinity, `111111111111 11*111111*11 111s1111s111`), room: 'bonus' },
];
