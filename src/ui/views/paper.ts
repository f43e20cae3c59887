import type { SpriteBatch } from '../../engine/render/sprite-batch.ts';
import { wrap } from '../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../engine/sim/units.ts';
import { TINTS, type CommonFrames } from './common-atlas.ts';

export const SQUARE = 30;
export const MARGIN_X = 60;
/** Tracing paper: the score reads clearly, yet nothing can come down unseen behind it. */
const HEADER_ALPHA = 0.78;

const PAGE = { width: PAGE_WIDTH, height: PAGE_HEIGHT };

/** Squared notebook paper, scrolled to `cameraY`. */
export function drawPaper(
  batch: SpriteBatch,
  frames: CommonFrames,
  cameraY: number,
  { width, height } = PAGE,
): void {
  batch.stretch(frames.solid, width / 2, height / 2, width + 2, height + 2, 1, TINTS.paper);
  for (let x = SQUARE; x < width; x += SQUARE) batch.line(frames.rule, x, 0, x, height, 0.75, TINTS.grid);
  for (let y = wrap(-cameraY, SQUARE); y < height; y += SQUARE) {
    batch.line(frames.rule, 0, y, width, y, 0.75, TINTS.grid);
  }
  batch.line(frames.rule, MARGIN_X, 0, MARGIN_X, height, 0.5, TINTS.red);
}

/** The torn strip that the HUD is written on. */
export function drawHeader(batch: SpriteBatch, { header }: CommonFrames): void {
  batch.draw(header, PAGE_WIDTH / 2, PAGE_HEIGHT - header.height / 2, 1, 1, 0, HEADER_ALPHA);
}
