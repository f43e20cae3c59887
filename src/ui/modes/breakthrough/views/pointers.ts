// Marks that show the player where to look. They draw in the world, and pulse by a `clock` in seconds.
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Tint } from '../../../../engine/render/tint.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import type { Ball } from '../../../../entities/balls/ball.ts';
import type { Arena } from '../../../../entities/breakthrough/arena.ts';
import { Wall } from '../../../../entities/breakthrough/barrier/wall.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { BreakthroughFrames } from './breakthrough-kit.ts';

/** Arrows under the weak spot that headers curve toward. */
export function markSeam(
  batch: SpriteBatch,
  { arrow }: BreakthroughFrames,
  arena: Arena,
  clock: number,
): void {
  const { barrier, phase, isOpen } = arena;
  if (!(barrier instanceof Wall) || phase !== 'fighting' || isOpen) return;
  const { left, right } = barrier.weakSpan;
  const y = barrier.bottom - 22 + 4 * Math.sin(clock * 7);
  for (const share of [0.25, 0.75])
    batch.draw(arrow, lerp(left, right, share), y, 0.7, 0.7, 0, 0.85, TINTS.yellow);
}

export function ringFallingBalls(
  batch: SpriteBatch,
  { ring }: BreakthroughFrames,
  balls: readonly Ball[],
  blend: number,
  clock: number,
  tint: Tint,
): void {
  const size = 0.8 + 0.08 * Math.sin(clock * 12);
  for (const { previousX, previousY, x, y, direction } of balls)
    if (direction.y <= 0)
      batch.draw(ring, lerp(previousX, x, blend), lerp(previousY, y, blend), size, size, 0, 1, tint);
}
