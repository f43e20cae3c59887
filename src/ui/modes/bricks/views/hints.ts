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
import type { PaceLessons } from './pace/pace-lessons.ts';

const HINTS: Readonly<Record<'serve' | 'bump' | 'stoke' | 'split', Wording>> = {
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
  stoke: {
    keyboard: (keys) => t('stoke.keys', { fire: keyName(keys, 'fire') }),
    touch: () => t('stoke.touch'),
    gamepad: () => t('stoke.pad'),
  },
  split: {
    keyboard: (keys) => t('split.keys', { use: keyName(keys, 'use') }),
    touch: () => t('split.touch'),
    gamepad: () => t('split.pad'),
  },
};
const STYLE = { size: 26, tint: TINTS.faded };
const LESSON = { size: 29, tint: TINTS.ink };
const BUMP_HINT_SECONDS = 5;
/** Where hints go, and where they go when the row of effects is in the way. */
const HEIGHTS = { alone: 84, underRow: 19 };

/** The lesson or the control that matters just now, written under the paddle. */
export function drawHints(
  batch: SpriteBatch,
  { flourishes: { font }, frames }: BricksKit,
  device: Device,
  keys: Keys,
  game: BricksGame,
  lessons?: PaceLessons,
): void {
  const { serve, bump, stoke, split } = HINTS;
  const y = game.hasSplit || game.runningEffects.length > 0 ? HEIGHTS.underRow : HEIGHTS.alone;
  const write = (hint: Wording, alpha: number): void =>
    font.draw(batch, hint[device](keys), PAGE_WIDTH / 2, y, STYLE, alpha);
  const bumpAlpha = clamp(BUMP_HINT_SECONDS - game.playTicks / TICKS_PER_SECOND, 0, 1);
  const lesson = lessons?.current;
  if (game.balls.every(({ held }) => held)) write(serve, 1);
  else if (lesson) {
    const { text, alpha } = lesson;
    batch.stretch(
      frames.swipe,
      PAGE_WIDTH / 2,
      y,
      font.widthOf(text, LESSON.size) + 40,
      40,
      alpha,
      TINTS.yellow,
    );
    font.draw(batch, text, PAGE_WIDTH / 2, y, LESSON, alpha);
  } else if (game.hasSplit) write(split, 1);
  else if (bumpAlpha > 0) write(game.rules.pace ? stoke : bump, bumpAlpha);
}
