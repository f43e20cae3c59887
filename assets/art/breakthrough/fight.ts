// All that a fight with a guardian draws, but for the marks of a warning, which the climb has too.
import { PALETTE } from '../palette.ts';
import { drawing } from '../pen.ts';
import { box } from '../shapes.ts';
import { ATTACK_ART } from './attacks.ts';
import { GUARDIAN_ART } from './guardians.ts';

const { white } = PALETTE;

export const FIGHT_ART = {
  ...GUARDIAN_ART,
  ...ATTACK_ART,
  /** Shows which way a draught or an attack goes. */
  chevron: drawing(60, 32, (pen) => pen.line('M-24 10 L0 -10 L24 10', { line: 6, ink: white })),
  /** A bar of health, to be sliced and tinted. */
  gauge: drawing(64, 24, (pen) => pen.shape(box(0, 0, 58, 17, 8), white, { line: 2.6 })),
};
