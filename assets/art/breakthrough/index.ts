import type { Art, Drawing } from '../../../src/engine/render/drawing.ts';
import { PALETTE } from '../palette.ts';
import { drawing } from '../pen.ts';
import { oval } from '../shapes.ts';
import { FIGHT_ART } from './fight.ts';
import { FIGHTING_BRICK_ART } from './fighting-bricks.ts';
import { NUMERAL_ART } from './numerals.ts';
import { PERK_SPRITES } from './perks.ts';
import { REWARD_ART } from './rewards.ts';

const { white } = PALETTE;

/** From one crest to the next, and from crest to trough. */
export const WAVE = { length: 90, height: 20 };

/** One wave in white, filled downward. Side by side they join with no seam, so no unsteady pen draws them. */
const wave: Drawing = {
  width: WAVE.length,
  height: 2 * WAVE.height,
  bleeds: true,
  paint(context) {
    context.beginPath();
    context.moveTo(-WAVE.length, 2 * WAVE.height);
    for (let x = -WAVE.length; x <= WAVE.length; x++)
      context.lineTo(x, (-WAVE.height / 2) * Math.cos((2 * Math.PI * x) / WAVE.length));
    context.lineTo(WAVE.length, 2 * WAVE.height);
    context.fillStyle = white;
    context.fill();
  },
};

export const BREAKTHROUGH_ART = {
  ...PERK_SPRITES,
  ...FIGHTING_BRICK_ART,
  ...FIGHT_ART,
  ...REWARD_ART,
  ...NUMERAL_ART,
  wave,
  'ink-bubble': drawing(28, 28, (pen) => {
    pen.line(oval(0, 0, 10), { line: 2.6, ink: white });
    pen.shine('M-5 -1 Q-5 -5 -1 -5', 1.6);
  }),
  /** The header zone's top, stretched to its width. */
  visor: drawing(116, 40, (pen) => {
    pen.shape('M-52 13 Q0 -36 52 13 Q0 -14 -52 13 Z', PALETTE.yellow, { line: 2.4 });
    pen.shine('M-22 -3 Q-10 -8 0 -8', 2);
  }),
} satisfies Art;
