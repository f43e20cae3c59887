import { clamp } from '../../../engine/sim/scalar.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import { cellSize, type Level, type PlacedBrick } from '../levels/level.ts';
import { brushed, isSameFilling, type Brush } from './brush.ts';
import { isBlank } from './draft-set.ts';
import { isMarch, remeasured, thingsOf, withThings, type Thing } from './things.ts';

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

/** The cell at a point in pixels. It may lie outside the grid. */
export function cellAt(size: GridSize, { x, y }: Vec): Cell {
  const { width, height } = cellSize(size);
  return { column: Math.floor(x / width), row: Math.floor(y / height) };
}

const indexOf = ({ columns }: GridSize, { column, row }: Cell): number => row * columns + column;

const bricksByIndex = (level: Level): Map<number, PlacedBrick> =>
  new Map(level.bricks.map((brick) => [indexOf(level, brick), brick]));

const withBricks = (level: Level, bricks: Map<number, PlacedBrick>): Level => ({
  ...level,
  bricks: [...bricks.values()].sort((a, b) => indexOf(level, a) - indexOf(level, b)),
});

/** Cells outside the grid are passed over. */
export function paint(level: Level, brush: Brush, cells: readonly Cell[]): Level {
  const bricks = bricksByIndex(level);
  let isChanged = false;
  for (const cell of cells.filter((cell) => isInside(level, cell))) {
    const index = indexOf(level, cell);
    const filling = brushed(brush, bricks.get(index));
    if (isSameFilling(bricks.get(index), filling)) continue;
    isChanged = true;
    if (filling) bricks.set(index, { ...filling, ...cell });
    else bricks.delete(index);
  }
  return isChanged ? withBricks(level, bricks) : level;
}

const SIDES = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];
const SIDES_AND_CORNERS = [...SIDES, ...SIDES.map(({ x, y }) => ({ x: x - y, y: x + y }))];

/** Every cell that can be reached from `starts` without leaving those that belong. */
export function spread(
  size: GridSize,
  starts: readonly Cell[],
  belongs: (cell: Cell) => boolean,
  steps = SIDES,
): Cell[] {
  const reached = new Map<number, Cell>();
  const visit = (cell: Cell): void => {
    if (isInside(size, cell) && belongs(cell)) reached.set(indexOf(size, cell), cell);
  };
  starts.forEach(visit);
  for (const { column, row } of reached.values())
    for (const { x, y } of steps) visit({ column: column + x, row: row + y });
  return [...reached.values()];
}

/** What a fill covers: the cells that are joined to `start` by their sides, and hold the same. */
export function patchAt(level: Level, start: Cell): Cell[] {
  const bricks = bricksByIndex(level);
  const filling = bricks.get(indexOf(level, start));
  return spread(level, [start], (cell) => isSameFilling(bricks.get(indexOf(level, cell)), filling));
}

/** The bricks that hang together with the one at `start`, if only by a corner. */
export function clumpAt(level: Level, start: Cell): Cell[] {
  const bricks = bricksByIndex(level);
  return spread(level, [start], (cell) => bricks.has(indexOf(level, cell)), SIDES_AND_CORNERS);
}

/** The bricks stop at the grid's edge, and replace any that they land on. */
export function moveBricks(level: Level, cells: readonly Cell[], by: Cell): Level {
  const limited = (axis: keyof Cell, count: number): number => {
    const places = cells.map((cell) => cell[axis]);
    return clamp(by[axis], -Math.min(...places), count - 1 - Math.max(...places));
  };
  const [across, down] = [limited('column', level.columns), limited('row', level.rows)];
  if (cells.length === 0 || (across === 0 && down === 0)) return level;
  const bricks = bricksByIndex(level);
  const lifted = cells.flatMap((cell) => bricks.get(indexOf(level, cell)) ?? []);
  for (const brick of lifted) bricks.delete(indexOf(level, brick));
  for (const brick of lifted) {
    const landed = { ...brick, column: brick.column + across, row: brick.row + down };
    bricks.set(indexOf(level, landed), landed);
  }
  return withBricks(level, bricks);
}

export const clear = (level: Level): Level =>
  isBlank(level) ? level : withThings({ ...level, bricks: [], guardian: undefined }, []);

/**
 * The bricks stay centred under the ceiling, and those that no longer fit are cut off. Obstacles and devices
 * keep their places on the page.
 */
export function resize(level: Level, { columns, rows }: GridSize): Level {
  if (columns === level.columns && rows === level.rows) return level;
  const shift = Math.floor(columns / 2) - Math.floor(level.columns / 2);
  const bricks = level.bricks
    .map((brick) => ({ ...brick, column: brick.column + shift }))
    .filter((brick) => isInside({ columns, rows }, brick));
  const things = thingsOf(level).flatMap((thing): Thing[] => {
    if (!isMarch(thing)) return [remeasured(thing, cellSize(level), cellSize({ columns, rows }))];
    return thing.firstRow < rows ? [{ ...thing, lastRow: Math.min(thing.lastRow, rows - 1) }] : [];
  });
  return withThings({ ...level, columns, rows, bricks }, things);
}
