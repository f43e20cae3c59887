import type { Drawing } from '../../src/engine/render/drawing.ts';
import { lighter, PALETTE, type Colour } from './palette.ts';
import { drawing } from './pen.ts';
import { box } from './shapes.ts';

/** Stands for a ware whose own art has not been fetched. */
export const giftArt = (colour: Colour): Drawing =>
  drawing(60, 60, (pen) => {
    const ribbon = () => pen.shape(box(0, 0, 9, 70, 0), PALETTE.yellow, { line: 1.8 });
    pen.mirrored(() =>
      pen.shape('M0 -12 C2 -32 24 -28 17 -17 Q12 -11 0 -12 Z', PALETTE.yellow, { line: 2.2 }),
    );
    pen.shape(box(0, 11, 40, 30, 3), PALETTE[colour], { line: 2.6, shade: 4, markings: ribbon });
    pen.shape(box(0, -7, 49, 13, 3), lighter(PALETTE[colour], 0.25), { line: 2.6, markings: ribbon });
  });
