import { darker, lighter, PALETTE } from '../../palette.ts';
import { drawing } from '../../pen.ts';
import { oval } from '../../shapes.ts';
import type { Trail } from '../trail.ts';

const { green, hopper, red, violet } = PALETTE;

const note = (heads: string, stems: string, colour: string) =>
  drawing(40, 40, (pen) => {
    pen.line(stems, { line: 3, ink: colour });
    pen.fill(heads, colour);
  });

const QUAVER = [oval(-4, 11, 7, 5.5), 'M2 10 V-16 Q4 -8 11 -6 Q13 -2 10 3'] as const;
const PAIR = [
  `${oval(-11, 12, 6.5, 5)} ${oval(9, 8, 6.5, 5)}`,
  'M-6 11 V-12 L14 -16 V7 M-6 -7 L14 -11',
] as const;

export const MELODY: Trail = {
  ribbon: { seconds: 0.35, strands: [[lighter(violet, 0.4), 2.4]] },
  motes: {
    drawings: [note(...QUAVER, red), note(...PAIR, hopper), note(...QUAVER, darker(green, 0.25))],
    seconds: 1,
    every: 44,
    rise: 26,
    spread: 50,
    rock: 0.4,
  },
};
