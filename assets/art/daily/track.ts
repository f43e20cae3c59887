// What a Daily shows during play.
import type { Art, Drawing } from '../../../src/engine/render/drawing.ts';
import { PALETTE } from '../palette.ts';
import { drawing } from '../pen.ts';
import { box } from '../shapes.ts';
import { MEDAL_ART } from './badges.ts';

const halved = ({ width, height, paint }: Drawing): Drawing => ({
  width: width / 2,
  height: height / 2,
  paint(context) {
    context.scale(0.5, 0.5);
    paint(context);
    context.scale(2, 2);
  },
});

export const TRACK_ART = {
  'medal bronze': halved(MEDAL_ART.bronze),
  'medal silver': halved(MEDAL_ART.silver),
  'medal gold': halved(MEDAL_ART.gold),
  'track-slip': drawing(288, 46, (pen) =>
    pen.shape(box(0, 0, 282, 40, 9), PALETTE.white, { line: 1.4, ink: PALETTE.faded }),
  ),
  'track-stage': drawing(20, 20, (pen) => pen.shape(box(0, 0, 14, 14, 3), PALETTE.white, { line: 1.8 })),
} satisfies Art;
