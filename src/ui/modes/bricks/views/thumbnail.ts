import { colourOfBrick } from '../../../../../assets/art/bricks/bricks.ts';
import { darker, PALETTE, STEEL } from '../../../../../assets/art/palette.ts';
import type { Drawing } from '../../../../engine/render/drawing.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { mustBreak } from '../../../../entities/balls/kinds.ts';
import {
  cellSize,
  type CellSize,
  type Level,
  type Obstacle,
} from '../../../../entities/bricks/levels/level.ts';

type Part = Exclude<Obstacle, { type: 'compound' }>;

const partsOf = (obstacle: Obstacle): Part[] =>
  obstacle.type === 'compound' ? obstacle.parts.flatMap(partsOf) : [obstacle];

/** The heights of a part's extremes, in pixels down from the top of the grid. */
const depthsOf = (part: Part, cell: CellSize): number[] =>
  part.type === 'circle'
    ? [-1, 1].map((side) => part.centre.y * cell.height + side * part.radius * cell.width)
    : part.points.map(({ y }) => y * cell.height);

/** A level in small, as large as fits and centred, on no background. */
export function levelThumbnail(level: Level, width: number, height: number): Drawing {
  const paint = (context: CanvasRenderingContext2D): void => {
    const cell = cellSize(level);
    const parts = level.obstacles.flatMap(partsOf);
    const depths = [
      ...level.bricks.flatMap(({ row }) => [row * cell.height, (row + 1) * cell.height]),
      ...parts.flatMap((part) => depthsOf(part, cell)),
    ].sort((a, b) => a - b);
    const [top, bottom] = [depths[0] ?? 0, depths.at(-1) ?? 1];
    const scale = Math.min((width - 2) / PAGE_WIDTH, (height - 2) / (bottom - top));

    context.save();
    context.scale(scale, scale);
    context.translate(-PAGE_WIDTH / 2, -(top + bottom) / 2);
    context.lineJoin = 'round';
    context.strokeStyle = PALETTE.ink;
    context.lineWidth = Math.min(0.6 / scale, cell.height / 8);
    for (const part of parts) paintPart(context, part, cell);
    for (const brick of level.bricks) {
      const colour = colourOfBrick(brick);
      context.fillStyle = mustBreak(brick.kind) ? colour : darker(colour, 0.35);
      context.globalAlpha = brick.kind === 'invisible' ? 0.25 : 1;
      context.beginPath();
      context.rect(brick.column * cell.width, brick.row * cell.height, cell.width, cell.height);
      context.fill();
      context.stroke();
    }
    context.restore();
  };
  return { width, height, paint };
}

function paintPart(context: CanvasRenderingContext2D, part: Part, { width, height }: CellSize): void {
  context.beginPath();
  if (part.type === 'circle')
    context.arc(part.centre.x * width, part.centre.y * height, part.radius * width, 0, 2 * Math.PI);
  else for (const { x, y } of part.points) context.lineTo(x * width, y * height);
  context.closePath();
  context.fillStyle = darker(STEEL, 0.35);
  context.fill();
  context.stroke();
}
