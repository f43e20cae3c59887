import { BricksGame } from '../../../../src/entities/bricks/bricks-game.ts';
import { cellSize, FIELD_TOP } from '../../../../src/entities/bricks/levels/level.ts';
import { MACHINERY_2 } from '../../../../src/entities/bricks/rules/v2/machinery.ts';
import { levelOf, QUIET } from '../scene.ts';

const CELL = cellSize({ columns: 9, rows: 1 });

/** A place in the world, as a level of nine columns gives it. */
export const at = (x, y) => ({ x: x / CELL.width, y: (FIELD_TOP - y) / CELL.height });
export const by = (x, y) => ({ x: x / CELL.width, y: -y / CELL.height });
export const wide = (pixels) => pixels / CELL.width;

export const slab = (left, bottom, right, top) => ({
  type: 'polygon',
  points: [at(left, bottom), at(right, bottom), at(right, top), at(left, top)],
});

export function machine({ grid = ['7........'], ...fields }, rules = QUIET) {
  return new BricksGame({ ...rules, version: 2, machinery: MACHINERY_2 }, 1, [
    { ...levelOf(grid), ...fields },
  ]);
}
