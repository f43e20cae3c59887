// A level's data as things in the world.
import { deepFreeze } from '../../engine/sim/clone.ts';
import type { Shape } from '../../engine/sim/collision/core.ts';
import { IntricateOutlineError, traceAhead } from '../../engine/sim/collision/outline/outline.ts';
import { Refusal } from '../../engine/sim/problem.ts';
import { clamp } from '../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../engine/sim/units.ts';
import { wallSolid } from '../balls/ball-field.ts';
import type { Solid } from '../balls/ball-world.ts';
import { cellSize, FIELD_TOP, type CellSize, type Level } from './levels/level.ts';
import { OUTLINE_LIMITS } from './levels/limits.ts';
import { problem } from './levels/problem.ts';
import { shapeOf } from './levels/shapes.ts';
import { MarchingGrid } from './machinery/marching-grid.ts';
import type { BricksRules } from './rules/bricks-rules.ts';
import { BrickGrid } from '../balls/wall/brick-grid.ts';

/** No brick or obstacle is lower, so the paddle is free to bump and to carry a ball. */
export const PADDLE_LANE_TOP = 250;

const wall = (x: number, y: number): Solid => wallSolid({ x, y }, 2 * PAGE_HEIGHT);

export const WALLS: readonly Solid[] = deepFreeze([
  wall(-2 * PAGE_HEIGHT, -PAGE_HEIGHT / 2),
  wall(PAGE_WIDTH, -PAGE_HEIGHT / 2),
  wall(-PAGE_WIDTH, FIELD_TOP),
]);

export function layBricks(level: Level, nextId: () => number): BrickGrid {
  const Grid = level.marches ? MarchingGrid : BrickGrid;
  const grid = new Grid(level.columns, level.rows, cellSize(level), { x: 0, y: FIELD_TOP });
  for (const placed of level.bricks) grid.add(nextId(), placed);
  return grid;
}

/** The last level's. A retry, a ghost and a replay share its shapes, which can take a second to trace. */
let laid: { readonly key: string; readonly shapes: readonly Shape[] } | undefined;

/** Outlines are traced here, so that no tick has to. No reader checks their limits, so a stored level stays sound. */
export function layObstacles(level: Level): readonly Shape[] {
  const cell = cellSize(level);
  const key = JSON.stringify([cell, level.obstacles]);
  if (laid?.key === key) return laid.shapes;
  const shapes = Object.freeze(level.obstacles.map((obstacle) => shapeOf(obstacle, cell)));
  try {
    for (const shape of shapes) traceAhead(shape, OUTLINE_LIMITS);
  } catch (error) {
    throw error instanceof IntricateOutlineError
      ? new Refusal(problem('obstacle.intricate', OUTLINE_LIMITS))
      : error;
  }
  laid = { key, shapes };
  return shapes;
}

export const ballRadius = (
  { radiusShare, minRadius, maxRadius }: BricksRules['ball'],
  cell: CellSize,
): number => clamp(radiusShare * cell.height, minRadius, maxRadius);
