import { lighter, PALETTE } from '../../palette.ts';
import { drawing } from '../../pen.ts';
import type { Trail } from '../trail.ts';

const { blue, hopper, white, yellow } = PALETTE;

const spark = (turn: number, colour: string) =>
  drawing(32, 32, (pen) =>
    pen.at({ turn }, () =>
      pen.shape('M4 -13 L-7 2 H-1 L-4 13 L7 -3 H1 Z', colour, { line: 1.6, ink: hopper }),
    ),
  );

export const LIGHTNING: Trail = {
  ribbon: {
    seconds: 0.4,
    strands: [
      [hopper, 13],
      [lighter(blue, 0.3), 9],
      [white, 3.5],
    ],
    jitter: 20,
  },
  motes: {
    drawings: [spark(20, yellow), spark(-40, white), spark(70, yellow)],
    seconds: 0.5,
    every: 70,
    rise: 0,
    spread: 80,
  },
};
