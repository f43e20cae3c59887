import type { Level, PlacedBrick } from '../levels/level.ts';
import { brushed, isSameFilling, type Brush } from './brush.ts';

// Each edit returns the very level it was given when it changes nothing.

export type Cell = Pick<PlacedBrick, 'column' | 'row'>;
export type GridSize = Pick<Level, 'columns' | 'rows'>;

export const blankLevel = ({ columns, rows }: GridSize, author = ''): Level => ({
  name: '',
  author,
  columns,
  rows,
  bricks: [],
  obstacles: [],
});

export const isInside = ({ columns, rows }: GridSize, { column, row }: Cell): boolean =>
  column >= 0 && column < columns && row >= 0 && row < rows;

export const mirrorOf = ({ columns }: GridSize, { column, row }: Cell): Cell => ({
  column: columns - 1 - column,
  row,
});

/** An unbroken line of cells, with both ends. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const steps = Math.max(Math.abs(across), Math.abs(down), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: from.column + Math.round((across * step) / steps),
    row: from.row + Math.round((down * step) / steps),
  }));
}

/** Cells outside the grid are passed over. */
export function paint(level: Level, brush: Brush, cells: readonly Cell[]): Level {
  const indexOf = ({ column, row }: Cell): number => row * level.columns + column;
  const bricks = new Map(level.bricks.map((brick) => [indexOf(brick), brick]));
  let isChanged = false;
  for (const cell of cells.filter((cell) => isInside(level, cell))) {
    const old = bricks.get(indexOf(cell));
    const filling = brushed(brush, old);
    if (isSameFilling(old, filling)) continue;
    isChanged = true;
    if (filling) bricks.set(indexOf(cell), { ...filling, ...cell });
    else bricks.delete(indexOf(cell));
  }
  if (!isChanged) return level;
  return { ...level, bricks: [...bricks.values()].sort((a, b) => indexOf(a) - indexOf(b)) };
}

/** Obstacles stay: no brush could bring them back. */
export const clear = (level: Level): Level => (level.bricks.length > 0 ? { ...level, bricks: [] } : level);

/** Obstacles are measured in cells: larger cells could push one down onto the paddle. */
export const canResize = (level: Level): boolean => level.obstacles.length === 0;

/** The picture stays centred under the ceiling, and bricks that no longer fit are cut off. */
export function resize(level: Level, { columns, rows }: GridSize): Level {
  if (!canResize(level) || (columns === level.columns && rows === level.rows)) return level;
  const shift = Math.trunc((columns - level.columns) / 2);
  return {
    ...level,
    columns,
    rows,
    bricks: level.bricks
      .map((brick) => ({ ...brick, column: brick.column + shift }))
      .filter((brick) => isInside({ columns, rows }, brick)),
  };
}
