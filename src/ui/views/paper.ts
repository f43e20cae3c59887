import type { SpriteBatch } from '../../engine/render/sprite-batch.ts';
import type { Tint } from '../../engine/render/tint.ts';
import { wrap } from '../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../engine/sim/units.ts';
import { TINTS, type CommonFrames } from './common-atlas.ts';

export const SQUARE = 30;
export const MARGIN_X = 60;
/** Where the top bar ends, from the bottom of the page. */
export const BELOW_TOP_BAR = PAGE_HEIGHT - 68;
/** Tracing paper: the score reads clearly, yet nothing can come down unseen behind it. */
const TOP_BAR_ALPHA = 0.78;

export const PAGE = { width: PAGE_WIDTH, height: PAGE_HEIGHT };

/** A kind of paper. */
export interface Stationery {
  readonly paper: Tint;
  readonly ruling: Tint;
  readonly margin: Tint;
  readonly rowHeight: number;
  /** Without one, the paper is lined rather than squared. */
  readonly columnWidth?: number;
}

export const NOTEBOOK: Stationery = {
  paper: TINTS.paper,
  ruling: TINTS.grid,
  margin: TINTS.red,
  rowHeight: SQUARE,
  columnWidth: SQUARE,
};

/** Paper scrolled to `cameraY`, from `bottom` to the top of the page. */
export function drawPaper(
  batch: SpriteBatch,
  { solid, rule }: CommonFrames,
  cameraY: number,
  { width, height } = PAGE,
  { paper, ruling, margin, rowHeight, columnWidth = width } = NOTEBOOK,
  bottom = 0,
): void {
  batch.stretch(solid, width / 2, (bottom + height) / 2, width + 2, height - bottom + 2, 1, paper);
  for (let x = columnWidth; x < width; x += columnWidth) batch.line(rule, x, bottom, x, height, 0.75, ruling);
  for (let y = bottom + wrap(-cameraY - bottom, rowHeight); y < height; y += rowHeight) {
    batch.line(rule, 0, y, width, y, 0.75, ruling);
  }
  batch.line(rule, MARGIN_X, bottom, MARGIN_X, height, 0.5, margin);
}

/** The torn strip that the HUD is written on. */
export function drawTopBar(batch: SpriteBatch, { 'top-bar': bar }: CommonFrames): void {
  batch.draw(bar, PAGE_WIDTH / 2, PAGE_HEIGHT - bar.height / 2, 1, 1, 0, TOP_BAR_ALPHA);
}
