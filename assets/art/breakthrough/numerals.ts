import type { Art } from '../../../src/engine/render/drawing.ts';
import { PALETTE } from '../palette.ts';
import { drawing } from '../pen.ts';

export type Figure = '×' | `${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`;

/** Bold figures for the multiplier. The sprite font would blur at this size. */
export const NUMERAL_ART = Object.fromEntries(
  Array.from('0123456789×', (figure) => [
    `numeral ${figure}`,
    drawing(42, 58, (pen) => pen.write(figure, 66, PALETTE.ink, 3.4)),
  ]),
) as Art<`numeral ${Figure}`>;
