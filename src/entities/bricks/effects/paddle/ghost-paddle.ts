import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { PaddleEffect } from '../../paddle.ts';

const LINGER_TICKS = secondsToTicks(0.2);

/** Vanishes while still. Its `amount` is the ticks since it moved. */
export const GHOST_PADDLE = Object.freeze<PaddleEffect>({
  name: 'ghost-paddle',
  ticks: secondsToTicks(20),
  stacking: 'refresh',
  tick(paddle, _field, own) {
    own.amount = paddle.x === paddle.previousX && paddle.y === paddle.previousY ? own.amount + 1 : 0;
    paddle.vanished = own.amount > LINGER_TICKS;
  },
  removed(paddle) {
    paddle.vanished = false;
  },
});
