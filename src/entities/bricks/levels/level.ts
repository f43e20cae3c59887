import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import { mustBreak, type GuardianName } from '../../balls/kinds.ts';
import type { CellSize, PlacedBrick } from '../../balls/wall/brick-spec.ts';
import { moves, type Device, type March, type Motion } from './devices.ts';

export { MAX_HEALTH, type BrickSpec } from '../../balls/wall/brick-spec.ts';
export type { CellSize, PlacedBrick };

export const MAX_GRID_SIDE = 64;

/** In cells from the grid's top-left corner, with y down. A radius is in cell widths. */
export type Figure =
  | { readonly type: 'circle'; readonly centre: Vec; readonly radius: number }
  | { readonly type: 'polygon'; readonly points: readonly Vec[] }
  | { readonly type: 'compound'; readonly parts: readonly Figure[] };

export type Obstacle = Figure & Motion;

/** A level as plain data, whichever format it came from. */
export interface Level {
  readonly name: string;
  readonly author: string;
  readonly columns: number;
  readonly rows: number;
  /** In reading order. */
  readonly bricks: readonly PlacedBrick[];
  readonly obstacles: readonly Obstacle[];
  readonly devices?: readonly Device[];
  readonly marches?: readonly March[];
  /** It roams the top of the page, and the level is cleared when it is beaten. */
  readonly guardian?: GuardianName;
  /** A line shown before the serve, about the idea that the level brings in. */
  readonly hint?: string;
  /** Clearing it within this time earns a star. */
  readonly parSeconds?: number;
}

/** The oldest version of the format that can hold the level, and of the rules that can play it. */
export const versionOf = ({ obstacles, devices = [], marches = [], guardian }: Level): 1 | 2 =>
  obstacles.some(moves) || devices.length > 0 || marches.length > 0 || guardian ? 2 : 1;

/** What it takes to break every brick that must break, a hit at a time. */
export const hitsOf = ({ bricks }: Level): number =>
  bricks.reduce((total, { kind, health }) => total + (mustBreak(kind) ? health : 0), 0);

/** A level with nothing to break and no guardian is passed, not cleared. */
export const hasGoal = ({ bricks, guardian }: Level): boolean =>
  guardian !== undefined || bricks.some(({ kind }) => mustBreak(kind));

/** The ceiling, just under the page's top bar. */
export const FIELD_TOP = PAGE_HEIGHT - 70;
/** The most height that a grid takes, which leaves the ball room above the paddle. */
const GRID_HEIGHT = 520;
const CELL_ASPECT = 0.72;
const MAX_CELL_HEIGHT = 40;

/** Cells scale so that the columns fill the page's width. */
export function cellSize({ columns, rows }: Pick<Level, 'columns' | 'rows'>): CellSize {
  const width = PAGE_WIDTH / columns;
  return { width, height: Math.min(width * CELL_ASPECT, GRID_HEIGHT / rows, MAX_CELL_HEIGHT) };
}

/** The world position of a point given in cells from the grid's top-left corner. */
export const gridToWorld = (cell: CellSize, { x, y }: Vec): Vec => ({
  x: x * cell.width,
  y: FIELD_TOP - y * cell.height,
});
