import type { PaddleEffect } from '../../paddle.ts';

/** The paddle keeps one split, until the player uses it. */
export const SPLIT = Object.freeze<PaddleEffect>({
  name: 'split',
  ticks: 0,
  stacking: 'add',
  applied(paddle) {
    paddle.hasSplit = true;
  },
});
