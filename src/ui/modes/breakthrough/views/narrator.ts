import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Tint } from '../../../../engine/render/tint.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { BreakthroughEvent } from '../../../../entities/breakthrough/events.ts';

/** All the words of a run: its captions, its advice and its part of the HUD. */
export interface Narrator {
  react(event: BreakthroughEvent): void;
  /** Names something that has just happened at a place in the world. */
  say(text: string, at: Vec, tint: Tint, size: number): void;
  /** Before the barrier is drawn. */
  drawBehind(blend: number, seconds: number): void;
  /** After the ink is drawn. */
  drawInFront(front: SpriteBatch, blend: number, seconds: number): void;
}
