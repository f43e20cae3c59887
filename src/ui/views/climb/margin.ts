import type { SpriteBatch } from '../../../engine/render/sprite-batch.ts';
import { Random } from '../../../engine/sim/random.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { formatNumber } from '../../format.ts';
import { TINTS } from '../common-atlas.ts';
import { MARGIN_X } from '../paper.ts';
import type { ClimbKit } from './climb-kit.ts';

const DOODLES = [0, 1, 2, 3, 4, 5, 6, 7] as const;
const DOODLE_EVERY = 520;
const MARK_EVERY = 500;
const HEIGHT_STYLE = { size: 19, tint: TINTS.faded, anchor: 1 };
const BEST_STYLE = { size: 27, tint: TINTS.red, anchor: 1 };

/** The multiples of `step`, from the first, that are on the page or near enough to show on it. */
function forEachInView(cameraY: number, step: number, visit: (index: number) => void): void {
  const first = Math.max(1, Math.ceil((cameraY - 200) / step));
  for (let index = first; index * step < cameraY + PAGE_HEIGHT + 100; index++) visit(index);
}

/** Pencil doodles, the same each time on one course. */
export function drawDoodles(batch: SpriteBatch, { frames }: ClimbKit, seed: number, cameraY: number): void {
  forEachInView(cameraY, DOODLE_EVERY, (index) => {
    const random = new Random(seed + index);
    // A stride that visits every doodle before it repeats one.
    const doodle = DOODLES[(seed + index * 3) % DOODLES.length] ?? 0;
    const x = random.between(MARGIN_X + 70, PAGE_WIDTH - 70);
    batch.draw(frames[`doodle-${doodle}`], x, index * DOODLE_EVERY, 1, 1, random.between(-0.25, 0.25));
  });
}

/** Scores written in the margin, where the hopper's centre earns them. */
export function drawHeights(
  batch: SpriteBatch,
  { flourishes, frames }: ClimbKit,
  startY: number,
  cameraY: number,
): void {
  forEachInView(cameraY - startY, MARK_EVERY, (index) => {
    const y = startY + index * MARK_EVERY;
    flourishes.font.draw(batch, formatNumber(index * MARK_EVERY), MARGIN_X - 7, y, HEIGHT_STYLE);
    batch.line(frames.rule, MARGIN_X - 4, y, MARGIN_X + 8, y, 1, TINTS.faded);
  });
}

export function drawBestLine(batch: SpriteBatch, { flourishes, frames }: ClimbKit, y: number): void {
  for (let x = 12; x < PAGE_WIDTH; x += 26) batch.draw(frames.dash, x, y, 0.8, 0.7, 0, 0.75, TINTS.red);
  flourishes.font.draw(batch, 'your best', PAGE_WIDTH - 16, y + 20, BEST_STYLE);
}
