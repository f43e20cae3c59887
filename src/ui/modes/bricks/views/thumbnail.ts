import { guardianPortrait } from '../../../../../assets/art/breakthrough/guardians.ts';
import { colourOfBrick } from '../../../../../assets/art/bricks/colours.ts';
import { darker, PALETTE } from '../../../../../assets/art/palette.ts';
import type { Drawing } from '../../../../engine/render/drawing.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { mustBreak } from '../../../../entities/balls/kinds.ts';
import { cellSize, FIELD_TOP, type CellSize, type Level } from '../../../../entities/bricks/levels/level.ts';
import { furnishingsOf, paintFurnishing } from './thumbnail-machinery.ts';

/** The part of the field, from its ceiling, that a guardian's portrait takes. */
const PORTRAIT = { width: 450, height: 300 };

/** A level in small, as large as fits and centred, on no background. */
export function levelThumbnail(level: Level, width: number, height: number): Drawing {
  const paint = (context: CanvasRenderingContext2D): void => {
    const cell = cellSize(level);
    const furnishings = furnishingsOf(level);
    const depths = [
      ...level.bricks.flatMap(({ row }) => [row * cell.height, (row + 1) * cell.height]),
      ...furnishings.flatMap(({ shape: { bounds } }) => [FIELD_TOP - bounds.top, FIELD_TOP - bounds.bottom]),
      ...(level.guardian ? [0, PORTRAIT.height] : []),
    ].sort((a, b) => a - b);
    const [top, bottom] = [depths[0] ?? 0, depths.at(-1) ?? 1];
    const scale = Math.min((width - 2) / PAGE_WIDTH, (height - 2) / (bottom - top));

    context.save();
    context.scale(scale, scale);
    context.translate(-PAGE_WIDTH / 2, -(top + bottom) / 2);
    context.lineJoin = 'round';
    context.strokeStyle = PALETTE.ink;
    context.lineWidth = Math.min(0.6 / scale, cell.height / 8);
    context.save();
    context.transform(1, 0, 0, -1, 0, FIELD_TOP);
    for (const furnishing of furnishings) paintFurnishing(context, furnishing);
    context.restore();
    for (const brick of level.bricks) {
      const colour = colourOfBrick(brick);
      context.fillStyle = mustBreak(brick.kind) ? colour : darker(colour, 0.35);
      context.globalAlpha = brick.kind === 'invisible' ? 0.25 : 1;
      context.beginPath();
      context.rect(brick.column * cell.width, brick.row * cell.height, cell.width, cell.height);
      context.fill();
      context.stroke();
    }
    context.globalAlpha = 1;
    paintLegs(context, level, cell);
    context.translate(PAGE_WIDTH / 2, PORTRAIT.height / 2);
    if (level.guardian) guardianPortrait(level.guardian, PORTRAIT.width, PORTRAIT.height).paint(context);
    context.restore();
  };
  return { width, height, paint };
}

/** Under the last row of each march. */
function paintLegs(
  context: CanvasRenderingContext2D,
  { bricks, marches = [] }: Level,
  { width, height }: CellSize,
): void {
  context.fillStyle = PALETTE.ink;
  for (const { column, row, kind } of bricks) {
    if (kind === 'invisible' || !marches.some(({ lastRow }) => lastRow === row)) continue;
    for (const side of [0.22, 0.66]) {
      context.fillRect((column + side) * width, (row + 1) * height, 0.12 * width, 0.35 * height);
    }
  }
}
