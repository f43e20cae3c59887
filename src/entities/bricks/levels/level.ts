import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { BrickColour, BrickKind, DropKind, EffectName } from '../../balls/kinds.ts';

export const MAX_HEALTH = 7;
export const MAX_GRID_SIDE = 64;

export interface BrickSpec {
  readonly kind: BrickKind;
  /** Hits, from 1 to MAX_HEALTH. */
  readonly health: number;
  /** Without one, it is coloured by its health. */
  readonly colour?: BrickColour;
  readonly effect?: EffectName;
}

/** A brick in its cell. Columns count from the left and rows from the top, both from 0. */
export interface PlacedBrick extends BrickSpec {
  readonly column: number;
  readonly row: number;
  readonly drop?: DropKind;
}

/** In cells from the grid's top-left corner, with y down. A radius is in cell widths. */
export type Obstacle =
  | { readonly type: 'circle'; readonly centre: Vec; readonly radius: number }
  | { readonly type: 'polygon'; readonly points: readonly Vec[] }
  | { readonly type: 'compound'; readonly parts: readonly Obstacle[] };

/** A level as plain data, whichever format it came from. */
export interface Level {
  readonly name: string;
  readonly author: string;
  readonly columns: number;
  readonly rows: number;
  /** In reading order. */
  readonly bricks: readonly PlacedBrick[];
  readonly obstacles: readonly Obstacle[];
  /** A line shown before the serve, about the idea that the level brings in. */
  readonly hint?: string;
  /** Clearing it within this time earns a star. */
  readonly parSeconds?: number;
}

/** The ceiling, just under the page's header. */
export const FIELD_TOP = PAGE_HEIGHT - 70;
/** The most height that a grid takes, which leaves the ball room above the paddle. */
const GRID_HEIGHT = 520;
const CELL_ASPECT = 0.72;
const MAX_CELL_HEIGHT = 40;

export interface CellSize {
  readonly width: number;
  readonly height: number;
}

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
