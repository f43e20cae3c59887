import { darker, lighter, PALETTE } from '../../palette.ts';
import { drawing } from '../../pen.ts';
import { oval } from '../../shapes.ts';
import type { Trail } from '../trail.ts';

const { blue, pink, violet } = PALETTE;

const bubble = (radius: number, colour: string) =>
  drawing(40, 40, (pen) => {
    pen.shape(oval(0, 0, radius), `${lighter(colour, 0.55)}a0`, { line: 2, ink: darker(colour, 0.15) });
    pen.at({ scale: radius / 16 }, () => pen.shine('M-10 -2 Q-9 -9 -2 -10', 4));
  });

export const BUBBLES: Trail = {
  motes: {
    drawings: [bubble(16, blue), bubble(8, pink), bubble(12, violet)],
    seconds: 1.1,
    every: 24,
    rise: 50,
    spread: 46,
  },
};
