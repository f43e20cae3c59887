import type { Device } from '../../../../engine/host/input/input.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { PAGE_HEIGHT, PAGE_WIDTH, TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import type { ClimbGame } from '../../../../entities/climb/climb-game.ts';
import type { Keys } from '../../../../entities/progress/settings.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { steeringKeys } from '../../../views/key-names.ts';
import { t } from '../text.ts';
import type { ClimbKit } from './climb-kit.ts';
import { DUELISTS, duelistName } from './duelists.ts';

const SHOWN_SECONDS = 6;
const NAME = { size: 36, tint: TINTS.ink };
const CONTROLS = { size: 27, tint: TINTS.ink };

/** Each player's hopper, name and controls, on their own side of the page. */
export function drawDuelLabels(
  batch: SpriteBatch,
  { frames, flourishes }: ClimbKit,
  { tick }: ClimbGame,
  device: Device,
  keys: Keys,
): void {
  const alpha = Math.min(1, SHOWN_SECONDS - tick / TICKS_PER_SECOND);
  if (alpha <= 0) return;
  const y = PAGE_HEIGHT - 130;
  if (device === 'touch') {
    for (let dashY = 14; dashY < y - 60; dashY += 28)
      batch.draw(frames.dash, PAGE_WIDTH / 2, dashY, 0.9, 0.8, Math.PI / 2, alpha * 0.6, TINTS.faded);
  }
  for (const [player, duelist] of DUELISTS.entries()) {
    const { id, skin, colour, keySlot } = duelist;
    const x = PAGE_WIDTH * (0.25 + player / 2);
    batch.stretch(frames.swipe, x, y, 256, 112, alpha, TINTS[colour]);
    for (const part of ['hopper-rise', 'hopper-pupils', 'hopper-hat'] as const) {
      batch.draw(frames[`${skin}${part}`], x - 76, y - 8, 0.7, 0.7, 0, alpha);
    }
    flourishes.font.draw(batch, duelistName(duelist), x + 32, y + 20, NAME, alpha);
    const controls = {
      touch: () => t(`duel.${id}.side`),
      keyboard: () => steeringKeys(keys, keySlot),
      gamepad: () => t('duel.pad', { number: player + 1 }),
    };
    flourishes.font.draw(batch, controls[device](), x + 32, y - 16, CONTROLS, alpha);
  }
}
