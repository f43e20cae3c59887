import type { Device } from '../../../engine/host/input/input.ts';
import type { SpriteBatch } from '../../../engine/render/sprite-batch.ts';
import { clamp } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, TICKS_PER_SECOND } from '../../../engine/sim/units.ts';
import type { BricksGame } from '../../../entities/bricks/bricks-game.ts';
import { TINTS } from '../common-atlas.ts';
import type { BricksKit } from './bricks-kit.ts';

const HINTS: Readonly<Record<Device, Readonly<Record<'serve' | 'bump' | 'split', string>>>> = {
  keyboard: {
    serve: 'mouse or arrows move  ·  click or Space serves',
    bump: 'click or Space bumps, for a faster ball',
    split: 'right click or S splits the ball',
  },
  touch: {
    serve: 'drag anywhere to move  ·  tap to serve',
    bump: 'tap to bump, for a faster ball',
    split: 'the round button splits the ball',
  },
};
const STYLE = { size: 26, tint: TINTS.faded };
const BUMP_HINT_SECONDS = 5;
/** Where hints go, and where they go when the row of effects is in the way. */
const HEIGHTS = { alone: 84, underRow: 19 };

/** The control that matters just now, written under the paddle. */
export function drawHints(
  batch: SpriteBatch,
  { flourishes }: BricksKit,
  device: Device,
  game: BricksGame,
): void {
  const { serve, bump, split } = HINTS[device];
  const write = (text: string, alpha: number): void => {
    const y = game.hasSplit || game.runningEffects.length > 0 ? HEIGHTS.underRow : HEIGHTS.alone;
    flourishes.font.draw(batch, text, PAGE_WIDTH / 2, y, STYLE, alpha);
  };
  const bumpAlpha = clamp(BUMP_HINT_SECONDS - game.playTicks / TICKS_PER_SECOND, 0, 1);
  if (game.balls.every(({ held }) => held)) write(serve, 1);
  else if (game.hasSplit) write(split, 1);
  else if (bumpAlpha > 0) write(bump, bumpAlpha);
}
