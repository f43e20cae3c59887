import type { Drawing } from '../../../src/engine/render/drawing.ts';
import { drawing, type Pen } from '../pen.ts';

/** A sheet to play on. It is pale and its marks are faint, so that ink and dangers stay the clearest things on it. */
export interface Paper {
  readonly colour: string;
  /** Repeated over the sheet. */
  readonly tile: Drawing;
  /** Repeated up its left edge. */
  readonly margin: Drawing;
}

export const TILE = { width: 270, height: 360 };
const MARGIN_WIDTH = 70;

/** Paints from the top left corner, and again a tile away, so that what leaves one side comes in at the other. */
const repeating = (width: number, columns: readonly number[], paint: (pen: Pen) => void): Drawing => ({
  ...drawing(width, TILE.height, (pen) => {
    for (const column of columns)
      for (const row of [-1, 0, 1])
        pen.at({ x: (column - 0.5) * width, y: (row - 0.5) * TILE.height }, () => paint(pen));
  }),
  bleeds: true,
});

export const tile = (paint: (pen: Pen) => void): Drawing => repeating(TILE.width, [-1, 0, 1], paint);

export const margin = (paint: (pen: Pen) => void): Drawing => repeating(MARGIN_WIDTH, [0], paint);

/** Calls `paint` at the corner of each cell of a tile. */
export function grid(
  pen: Pen,
  columns: number,
  rows: number,
  paint: (column: number, row: number) => void,
): void {
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      pen.at({ x: (column * TILE.width) / columns, y: (row * TILE.height) / rows }, () => paint(column, row));
}
