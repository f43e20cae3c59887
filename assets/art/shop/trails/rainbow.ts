import { PALETTE } from '../../palette.ts';
import { drawing } from '../../pen.ts';
import { star } from '../../shapes.ts';
import type { Trail } from '../trail.ts';

const { blue, green, orange, pink, red, violet, yellow } = PALETTE;

const glint = (colour: string) => drawing(24, 24, (pen) => pen.fill(star(11, 4, 0.3), colour));

export const RAINBOW: Trail = {
  ribbon: {
    seconds: 0.6,
    strands: [
      [red, 48],
      [orange, 40],
      [yellow, 32],
      [green, 24],
      [blue, 16],
      [violet, 7],
    ],
  },
  motes: {
    drawings: [glint(pink), glint(blue), glint(violet)],
    seconds: 0.9,
    every: 46,
    rise: -20,
    spread: 76,
    rock: 0.8,
  },
};
