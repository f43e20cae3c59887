import { PALETTE } from '../../palette.ts';
import type { Trail } from '../trail.ts';

const { hopper } = PALETTE;

export const SQUIGGLE: Trail = {
  ribbon: { seconds: 0.7, strands: [[hopper, 3.6]], loops: { radius: 17, every: 48 } },
};
