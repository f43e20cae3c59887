// Still pictures of what is on the shelves.
import { portrait } from '../../../../../assets/art/climb/hopper.ts';
import { PALETTE } from '../../../../../assets/art/palette.ts';
import { drawing } from '../../../../../assets/art/pen.ts';
import { box } from '../../../../../assets/art/shapes.ts';
import type { Outfit } from '../../../../../assets/art/shop/outfit.ts';
import type { Paper } from '../../../../../assets/art/shop/paper.ts';
import type { Drawing } from '../../../../engine/render/drawing.ts';
import { hexOf } from '../../../../engine/render/tint.ts';
import { PLAIN } from '../../../../entities/progress/wares.ts';
import { MARGIN_X, SQUARE } from '../../../views/paper.ts';
import { TrailPath, type TrailPainter } from '../../../views/trail-path.ts';
import { outfitOf } from '../wardrobe.ts';
import type { Article } from './shelves.ts';

const SAMPLE = { width: 270, height: 150 };

export function sampleOf({ kind, name }: Article): Drawing {
  const outfit = outfitOf({ ...PLAIN, [kind]: name });
  if (kind === 'look') return portrait(outfit.costume);
  return kind === 'trail' ? trailSample(outfit) : paperSample(outfit.paper);
}

function paintAt(
  context: CanvasRenderingContext2D,
  art: Drawing,
  x: number,
  y: number,
  place?: () => void,
): void {
  context.save();
  context.translate(x, y);
  place?.();
  art.paint(context);
  context.restore();
}

/** One hop to the right. */
function trailSample({ costume, trail = {} }: Outfit): Drawing {
  const path = new TrailPath(trail);
  const seconds = 0.8 * (trail.ribbon?.seconds ?? trail.motes?.seconds ?? 0);
  for (let step = 0; step <= 40; step++)
    path.follow(
      step * 5.2 - 118,
      62 * Math.sin(step / 17) - 42 - (trail.motes?.rise ?? 0) * 0.6 * (1 - step / 40),
      seconds / 40,
    );
  return {
    ...SAMPLE,
    paint(context) {
      context.lineCap = 'round';
      const painter: TrailPainter = {
        stroke(x1, y1, x2, y2, lineWidth, tint) {
          Object.assign(context, { lineWidth, strokeStyle: hexOf(tint) });
          context.stroke(new Path2D(`M${x1} ${-y1} L${x2} ${-y2}`));
        },
        mote(which, x, y, scaleX, scaleY, angle) {
          const art = trail.motes?.drawings[which];
          if (!art) return;
          paintAt(context, art, x, -y, () => {
            context.rotate(angle);
            context.scale(1.35 * scaleX, 1.35 * scaleY);
          });
        },
      };
      path.draw(painter);
      paintAt(context, portrait(costume), 88, -2, () => context.scale(0.8, 0.8));
    },
  };
}

const SWATCH = box(0, 0, SAMPLE.width - 8, SAMPLE.height - 8, 10);

/** The sheet's top left corner. */
const paperSample = (paper: Paper | undefined): Drawing => ({
  ...SAMPLE,
  paint(context) {
    const [left, top] = [4 - SAMPLE.width / 2, -SAMPLE.height / 2];
    drawing(0, 0, (pen) =>
      pen.shape(SWATCH, paper?.colour ?? PALETTE.paper, {
        line: 4,
        markings() {
          if (paper)
            for (const art of [paper.tile, paper.margin])
              paintAt(context, art, left + art.width / 2, top + art.height / 2);
          else {
            for (let at = 0; at < SAMPLE.width; at += SQUARE) {
              pen.block(left + at, top, 2, SAMPLE.height, PALETTE.grid);
              pen.block(left, top + at, SAMPLE.width, 2, PALETTE.grid);
            }
            pen.block(left + MARGIN_X, top, 2, SAMPLE.height, PALETTE.pink);
          }
        },
      }),
    ).paint(context);
  },
});
