import { PALETTE } from '../../palette.ts';
import { drawing } from '../../pen.ts';
import type { Trail } from '../trail.ts';

const { orange, red, yellow } = PALETTE;

const FLAME = 'M1 -17 C3 -8 12 -4 11 6 C10 18 -11 18 -11 6 Q-11 -1 -6 -6 Q-5 -1 -3 -1 Q-4 -10 1 -17 Z';

const flame = (scale: number, colour: string) =>
  drawing(36, 44, (pen) =>
    pen.at({ scale }, () => {
      pen.fill(FLAME, colour);
      pen.at({ y: 6, scale: 0.5 }, () => pen.fill(FLAME, yellow));
    }),
  );

export const BLAZE: Trail = {
  ribbon: {
    seconds: 0.3,
    strands: [
      [red, 42],
      [orange, 31],
      [yellow, 17],
    ],
  },
  motes: {
    drawings: [flame(1.2, red), flame(0.7, orange), flame(1, orange)],
    seconds: 0.6,
    every: 18,
    rise: 44,
    spread: 42,
    rock: 0.3,
  },
};
