import type { Device } from '../../../../engine/host/input/input.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Keys } from '../../../../entities/progress/settings.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { keyName, steeringKeys } from '../../../views/key-names.ts';
import { drawFace, type MatchKit } from './match-kit.ts';
import type { Seat } from './seats.ts';
import { t } from './text.ts';

const CARD = { y: 385, width: 244, height: 190 };
const NAME_STYLE = { size: 38, tint: TINTS.ink };
const LINE_STYLE = { size: 29, tint: TINTS.ink };
const ACTIONS = ['steer', 'dive', 'throw'] as const;

function controlsOf(
  { isYou, keySlot }: Seat,
  device: Device,
  keys: Keys,
): Record<(typeof ACTIONS)[number], string> {
  if (device === 'touch')
    return { steer: t('control.drag'), dive: t('control.flick'), throw: t('control.tap') };
  if (device === 'gamepad')
    return { steer: t('control.stick'), dive: t('control.pad-dive'), throw: t('control.pad-throw') };
  if (isYou)
    return { steer: steeringKeys(keys, 0), dive: keyName(keys, 'use'), throw: keyName(keys, 'fire') };
  return {
    steer: steeringKeys(keys, keySlot),
    dive: keyName(keys, 'use', keySlot),
    throw: keyName(keys, 'up', keySlot),
  };
}

/** Before a round, on each player's side of the page: who they are, and their controls. */
export function drawCards(batch: SpriteBatch, kit: MatchKit, device: Device, keys: Keys): void {
  const { flourishes, frames, match, seats } = kit;
  const { y, width, height } = CARD;
  for (const [player, seat] of seats.entries()) {
    const x = PAGE_WIDTH * (0.25 + player / 2);
    batch.stretch(frames.solid, x, y, width, height, 0.92, TINTS.white);
    batch.stretch(frames.swipe, x, y + 70, width + 16, 72, 1, TINTS[seat.colour]);
    flourishes.font.draw(batch, seat.name, x, y + 70, NAME_STYLE);
    if (seat.isBot && match.opponent !== 'friend') {
      drawFace(batch, kit, seat, x - 50, y - 40, 0.85);
      flourishes.font.draw(batch, t(match.opponent), x + 54, y - 30, LINE_STYLE);
      continue;
    }
    const controls = controlsOf(seat, device, keys);
    ACTIONS.forEach((action, line) =>
      flourishes.font.draw(
        batch,
        t(`card.${action}`, { control: controls[action] }),
        x,
        y + 10 - line * 38,
        LINE_STYLE,
      ),
    );
  }
}
