// Ways through a grid, cell by cell, to the bricks that must break.
import { circle, overlaps, type Shape } from '../../../engine/sim/collision/core.ts';
import { clamp } from '../../../engine/sim/scalar.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import { mustBreak } from '../../balls/kinds.ts';
import type { BrickGrid, Cell } from '../../balls/wall/brick-grid.ts';
import type { Brick } from '../../balls/wall/brick.ts';

interface Step extends Cell {
  readonly from?: Step;
}

const MOVES = [
  { column: 0, row: -1 },
  { column: -1, row: 0 },
  { column: 1, row: 0 },
  { column: 0, row: 1 },
];

export class Routes {
  /** For each cell, whether an obstacle covers its middle. One more row, under the grid, is the open field. */
  private readonly covered: readonly boolean[];

  constructor(
    private readonly grid: BrickGrid,
    obstacles: readonly Shape[],
  ) {
    const { columns, rows } = grid;
    const covers = (_: unknown, index: number): boolean => {
      const middle = circle(grid.centreOf({ column: index % columns, row: Math.floor(index / columns) }), 1);
      return obstacles.some((obstacle) => overlaps(middle, obstacle));
    };
    this.covered = Object.freeze(Array.from({ length: columns * (rows + 1) }, covers));
  }

  /** The middles of the cells on the shortest way, from its brick back to `start`. Empty if there is none. */
  toNearest(start: Vec, throughWalls: boolean): Vec[] {
    for (const end of this.flood(start, throughWalls)) {
      const brick = this.grid.at(end);
      if (!brick || !mustBreak(brick.variant)) continue;
      const route = [];
      for (let step: Step | undefined = end; step; step = step.from) route.push(this.grid.centreOf(step));
      return route;
    }
    return [];
  }

  /** The brick that must break and is hardest to get at from `start`: a walled-in one, if there is any. */
  remotest(start: Vec): Brick | undefined {
    const reached = new Set([...this.flood(start, false)].flatMap((cell) => this.grid.at(cell) ?? []));
    const isWanted = (brick: Brick): boolean => mustBreak(brick.variant);
    const walledIn = this.grid.bricks.find((brick) => isWanted(brick) && !reached.has(brick));
    return walledIn ?? [...reached].findLast(isWanted);
  }

  /** Every cell that a ball could come to by breaking what it can, nearest first. */
  private *flood(start: Vec, throughWalls: boolean): Generator<Step> {
    const { columns, rows } = this.grid;
    const { column, row } = this.grid.cellAt(start);
    const first = { column: clamp(column, 0, columns - 1), row: clamp(row, 0, rows) };
    const closed = [...this.covered];
    closed[first.row * columns + first.column] = true;
    const queue: Step[] = [first];
    for (const from of queue) {
      yield from;
      for (const move of MOVES) {
        const step = { column: from.column + move.column, row: from.row + move.row, from };
        const index = step.row * columns + step.column;
        if (step.column < 0 || step.column >= columns || closed[index] !== false) continue;
        closed[index] = true;
        const kind = this.grid.at(step)?.variant;
        if (!kind || mustBreak(kind) || (throughWalls && kind !== 'solid')) queue.push(step);
      }
    }
  }
}
