import { approach } from '../../../../engine/sim/scalar.ts';
import { perTick, secondsToTicks } from '../../../../engine/sim/units.ts';
import type { FieldEffect, Worth } from '../../field.ts';

/** Draws good drops, or bad ones, sideways to the paddle at `speed` pixels a second. */
const magnet = (name: string, draws: Worth, speed: number) =>
  Object.freeze<FieldEffect>({
    name,
    group: 'magnet',
    ticks: secondsToTicks(20),
    stacking: 'replace',
    tick(field) {
      for (const drop of field.drops) {
        if (field.worthOf(drop.variant) === draws) drop.x = approach(drop.x, field.paddle.x, perTick(speed));
      }
    },
  });

export const GOOD_MAGNET = magnet('good-magnet', 'good', 320);
/** Slow enough to be outrun. */
export const BAD_MAGNET = magnet('bad-magnet', 'bad', 140);
