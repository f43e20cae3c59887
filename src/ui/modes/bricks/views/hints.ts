import type { Device } from '../../../../engine/host/input/input.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { clamp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import type { BricksGame } from '../../../../entities/bricks/bricks-game.ts';
import type { Keys } from '../../../../entities/progress/settings.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { keyName, steeringKeys, type Wording } from '../../../views/key-names.ts';
import { t } from '../text.ts';
import type { BricksKit } from './bricks-kit.ts';

const HINTS: Readonly<Record<'serve' | 'bump' | 'split', Wording>> = {
  serve: {
    keyboard: (keys) => t('serve.keys', { steer: steeringKeys(keys, 0), fire: keyName(keys, 'fire') }),
    touch: () => t('serve.touch'),
    gamepad: () => t('serve.pad'),
  },
  bump: {
    keyboard: (keys) => t('bump.keys', { fire: keyName(keys, 'fire') }),
    touch: () => t('bump.touch'),
    gamepad: () => t('bump.pad'),
  },
  split: {
    keyboard: (keys) => t('split.keys', { use: keyName(keys, 'use') }),
    touch: () => t('split.touch'),
    gamepad: () => t('split.pad'),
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
  keys: Keys,
  game: BricksGame,
): void {
  const { serve, bump, split } = HINTS;
  const write = (hint: Wording, alpha: number): void => {
    const y = game.hasSplit || game.runningEffects.length > 0 ? HEIGHTS.underRow : HEIGHTS.alone;
    flourishes.font.draw(batch, hint[device](keys), PAGE_WIDTH / 2, y, STYLE, alpha);
  };
  const bumpAlpha = clamp(BUMP_HINT_SECONDS - game.playTicks / TICKS_PER_SECOND, 0, 1);
  if (game.balls.every(({ held }) => held)) write(serve, 1);
  else if (game.hasSplit) write(split, 1);
  else if (bumpAlpha > 0) write(bump, bumpAlpha);
}
