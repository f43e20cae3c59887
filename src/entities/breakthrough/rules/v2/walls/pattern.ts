// Walls are written in the characters of `../legend.ts`, twelve to a row.
import { PAGE_WIDTH, perTick } from '../../../../../engine/sim/units.ts';
import type { Limb, WallPattern } from '../../breakthrough-rules.ts';

export const CELL_2 = { width: 45, height: 28 };

/** The top of the lane under a wall. It leaves a ball's width between the two. */
const LANE_TOP = 668;
/** A slider turns this far from the page's sides, so that it cannot pinch a ball. */
const SIDE_ROOM = 24;

/** A row that goes to and fro under the wall, at `speed` pixels a second, between two shares of the page's width. */
export function slider(row: string, speed: number, [from, to] = [0, 1]): Limb {
  const min = from * PAGE_WIDTH + SIDE_ROOM;
  const max = to * PAGE_WIDTH - SIDE_ROOM - row.length * CELL_2.width;
  const sway = { min, max, start: (min + max) / 2, velocity: perTick(speed), swings: true };
  return { at: { x: 0, y: LANE_TOP }, cell: CELL_2, rows: [row], sway };
}

/** Two that meet in the middle, and part again. */
export const doors = (row: string, speed: number): Limb[] => [
  slider(row, speed, [0, 0.5]),
  slider(row, -speed, [0.5, 1]),
];

/** Makes the patterns of one stretch of the notebook. */
export const wallsFor =
  (place: Pick<WallPattern, 'from' | 'until' | 'room'>) =>
  (name: string, rows: string, ...movers: Limb[]): WallPattern => ({
    ...place,
    name,
    rows: rows.trim().split(/\s+/),
    movers,
  });
