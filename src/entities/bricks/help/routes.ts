// Ways through a grid, cell by cell, to the bricks that must break. Doors and what moves bar none of them for long.
import { circle, overlaps, type Shape } from '../../../engine/sim/collision/core.ts';
import { clamp } from '../../../engine/sim/scalar.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import { mustBreak } from '../../balls/kinds.ts';
import type { BrickGrid, Cell } from '../../balls/wall/brick-grid.ts';
import type { Brick } from '../../balls/wall/brick.ts';
import type { Mouth } from '../machinery/portals.ts';

interface Step extends Cell {
  readonly from?: Step;
  /** The portal's mouth that led here. */
  readonly through?: Vec;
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
    private readonly mouths: readonly Mouth[] = [],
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
      for (let step: Step | undefined = end; step; step = step.from) {
        route.push(this.grid.centreOf(step));
        if (step.through) route.push(step.through);
      }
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
    const { columns } = this.grid;
    const first = this.cellNear(start);
    const mouths = this.mouths.map((mouth) => ({ mouth, ...this.cellNear(mouth) }));
    const closed = [...this.covered];
    closed[first.row * columns + first.column] = true;
    const queue: Step[] = [first];
    for (const from of queue) {
      yield from;
      const steps: Step[] = MOVES.map((move) => ({
        column: from.column + move.column,
        row: from.row + move.row,
        from,
      }));
      for (const { mouth, column, row } of mouths) {
        if (column === from.column && row === from.row)
          steps.push({ ...this.cellNear(mouth.exit), from, through: mouth });
      }
      for (const step of steps) {
        const index = step.row * columns + step.column;
        if (step.column < 0 || step.column >= columns || closed[index] !== false) continue;
        closed[index] = true;
        const kind = this.grid.at(step)?.variant;
        if (!kind || mustBreak(kind) || (throughWalls && kind !== 'solid')) queue.push(step);
      }
    }
  }

  private cellNear(point: Vec): Cell {
    const { column, row } = this.grid.cellAt(point);
    return { column: clamp(column, 0, this.grid.columns - 1), row: clamp(row, 0, this.grid.rows) };
  }
}
