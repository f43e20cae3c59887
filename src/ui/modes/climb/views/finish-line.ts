import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { SpriteFont } from '../../../../engine/render/sprite-font.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { t } from '../../../screens/daily/text.ts';
import { TINTS, type CommonFrames } from '../../../views/common-atlas.ts';
import type { Flourishes } from '../../../views/flourishes.ts';

const CHEQUER = 18;
const FINISH_STYLE = { size: 84, tint: TINTS.red, halo: TINTS.white, angle: 0.04 };
const CONFETTI = [TINTS.red, TINTS.yellow, TINTS.green, TINTS.blue, TINTS.pink, TINTS.violet];
const CONFETTI_Y = 620;

export function drawFinishLine(
  world: SpriteBatch,
  { solid }: CommonFrames,
  font: SpriteFont,
  y: number,
  cameraY: number,
): void {
  if (y > cameraY + PAGE_HEIGHT + CHEQUER) return;
  for (let column = 0; column * CHEQUER < PAGE_WIDTH; column++)
    for (const row of [0, 1]) {
      const tint = (column + row) % 2 === 0 ? TINTS.ink : TINTS.white;
      world.stretch(solid, (column + 0.5) * CHEQUER, y + (row - 0.5) * CHEQUER, CHEQUER, CHEQUER, 1, tint);
    }
  font.draw(world, t('run.finish'), PAGE_WIDTH / 2, y + 130, FINISH_STYLE);
}

/** Across the page. */
export const throwConfetti = (flourishes: Flourishes): void =>
  CONFETTI.forEach((tint, index) =>
    flourishes.scraps({ x: (PAGE_WIDTH * (index + 0.5)) / CONFETTI.length, y: CONFETTI_Y }, tint, 18),
  );
