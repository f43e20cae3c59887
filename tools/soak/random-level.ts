import type { Random } from '../../src/engine/sim/random.ts';
import { BRICK_KINDS, DROP_KINDS, EFFECT_NAMES } from '../../src/entities/balls/kinds.ts';
import {
  cellSize,
  type Level,
  type Obstacle,
  type PlacedBrick,
} from '../../src/entities/bricks/levels/level.ts';

const SIDES = [3, 8, 14, 18, 30, 64];

/** Every kind of brick, effect, drop and obstacle, on a grid of any size. */
export function randomLevel(random: Random): Level {
  const [columns = 1, rows = 1] = [random.pick(SIDES), random.pick(SIDES)];
  const density = random.between(0.1, 0.8);
  const bricks: PlacedBrick[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (!random.chance(density)) continue;
      bricks.push({
        column,
        row,
        kind: random.pick(BRICK_KINDS) ?? 'normal',
        health: random.integer(1, 4),
        effect: random.chance(0.1) ? random.pick(EFFECT_NAMES) : undefined,
        drop: random.chance(0.3) ? random.pick(DROP_KINDS) : undefined,
      });
    }
  }

  const cell = cellSize({ columns, rows });
  // Chosen in pixels, so that it stays clear of the paddle on any grid.
  const obstacle = (x: number, y: number, depth: number): Obstacle => {
    const at = (right: number, down: number) => ({
      x: (x + right) / cell.width,
      y: (y + down) / cell.height,
    });
    const size = (): number => random.between(8, 50);
    if (depth === 0 && random.chance(0.3)) {
      return { type: 'compound', parts: [obstacle(x, y, 1), obstacle(x + size(), y, 1)] };
    }
    if (random.chance(0.4)) return { type: 'circle', centre: at(0, 0), radius: size() / cell.width };
    // An arrowhead: its notch is a wedge for a ball to jam in.
    return { type: 'polygon', points: [at(0, -size()), at(size(), size()), at(0, 0), at(-size(), size())] };
  };
  const obstacles = Array.from({ length: random.integer(0, 4) }, () =>
    obstacle(random.between(0, 540), random.between(200, 570), 0),
  );
  return { name: 'Random', author: '', columns, rows, bricks, obstacles };
}
