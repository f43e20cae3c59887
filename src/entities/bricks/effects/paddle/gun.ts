import { secondsToTicks } from '../../../../engine/sim/units.ts';
import { Bullet } from '../../bullet.ts';
import type { PaddleEffect } from '../../paddle.ts';

const RELOAD_TICKS = secondsToTicks(0.3);

/** Fires by itself, so that one thumb can play. Its `amount` is the ticks until the next shot. */
export const GUN = Object.freeze<PaddleEffect>({
  name: 'gun',
  ticks: secondsToTicks(8),
  stacking: 'refresh',
  tick(paddle, field, own) {
    if (--own.amount > 0) return;
    own.amount = RELOAD_TICKS;
    const muzzle = { x: paddle.x, y: paddle.top + field.rules.bullet.radius };
    const bullet = new Bullet(field.nextId(), muzzle, field.rules.bullet);
    field.bullets.push(bullet);
    field.emit({ type: 'shot', id: bullet.id, ...muzzle });
  },
});
