// For menus: a picture of each thing that can cost a heart in an arena.
import { PALETTE } from '../palette.ts';
import { drawing } from '../pen.ts';
import { oval } from '../shapes.ts';
import { ATTACK_ART } from './attacks.ts';
import { FIGHTING_BRICK_ART } from './fighting-bricks.ts';
import { guardianPortrait } from './guardians.ts';

const { hopper, ink, white } = PALETTE;

export const CAUSE_ART = {
  ink: drawing(96, 80, (pen) => {
    pen.shape('M0 -34 C6 -22 22 -12 22 6 H-22 C-22 -12 -6 -22 0 -34 Z', hopper);
    pen.mirrored(() => {
      pen.shape(oval(8, -7, 6), white, { line: 1.8 });
      pen.fill(oval(8, -7, 2));
    });
    pen.shape('M-44 4 q11 -12 22 0 t22 0 t22 0 t22 0 Q44 36 0 36 T-44 4 Z', ink);
    pen.line(`${oval(-16, 20, 4)} ${oval(18, 22, 3)}`, { line: 1.8, ink: white });
  }),
  dripper: FIGHTING_BRICK_ART['brick-dripper'],
  shooter: FIGHTING_BRICK_ART['brick-shooter'],
  hatcher: ATTACK_ART.hatchling,
  crab: guardianPortrait('crab'),
  snail: guardianPortrait('snail'),
  serpent: guardianPortrait('serpent'),
  owl: guardianPortrait('owl'),
  jellyfish: guardianPortrait('jellyfish'),
  kraken: guardianPortrait('kraken'),
};
