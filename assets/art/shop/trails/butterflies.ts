import { lighter, PALETTE } from '../../palette.ts';
import { drawing } from '../../pen.ts';
import { oval } from '../../shapes.ts';
import type { Trail } from '../trail.ts';

const { blue, orange, pink, white, yellow } = PALETTE;

const butterfly = (colour: string, spots: string) =>
  drawing(44, 40, (pen) => {
    pen.mirrored(() => {
      pen.shape('M0 1 C16 -2 18 16 8 15 Q2 13 0 1 Z', lighter(colour, 0.35), { line: 1.6 });
      pen.shape('M0 1 C2 -16 21 -20 19 -7 Q17 2 0 1 Z', colour, { line: 1.6 });
      pen.fill(oval(12, -7, 3), spots);
      pen.line('M0 -5 Q1 -12 4 -15', { line: 1.2 });
    });
    pen.line('M0 -5 V9', { line: 3.4 });
  });

export const BUTTERFLIES: Trail = {
  motes: {
    drawings: [butterfly(pink, white), butterfly(blue, yellow), butterfly(orange, white)],
    seconds: 1.4,
    every: 70,
    rise: 70,
    spread: 100,
    rock: 0.5,
    flaps: 3,
  },
};
