import { darker, mix, PALETTE } from '../../palette.ts';
import { drawing } from '../../pen.ts';
import type { Trail } from '../trail.ts';

const { green, orange, red, yellow } = PALETTE;

const MAPLE =
  'M0 -17 L5 -8 L11 -11 L10 -3 L17 -1 L9 6 L10 11 L0 9 L-10 11 L-9 6 L-17 -1 L-10 -3 L-11 -11 L-5 -8 Z';
const BEECH = 'M0 -16 C13 -8 12 8 0 11 C-12 8 -13 -8 0 -16 Z';

const leaf = (outline: string, colour: string) =>
  drawing(40, 40, (pen) => {
    const vein = darker(colour, 0.5);
    pen.shape(outline, colour, { line: 1.8, ink: vein });
    pen.line('M0 -8 V17 M0 5 l6 -6 M0 5 l-6 -6', { line: 1.5, ink: vein });
  });

export const LEAVES: Trail = {
  motes: {
    drawings: [leaf(MAPLE, mix(red, orange, 0.3)), leaf(BEECH, mix(green, yellow, 0.5)), leaf(MAPLE, orange)],
    seconds: 1.1,
    every: 38,
    rise: -70,
    spread: 60,
    rock: 1.3,
  },
};
