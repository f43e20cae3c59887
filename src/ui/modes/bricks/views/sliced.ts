import type { Frame } from '../../../../engine/render/atlas.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { NO_TINT } from '../../../../engine/render/tint.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';

/** The share of a frame's width, at each end, that keeps its shape. */
const END = 0.25;

const slices = new WeakMap<Frame, readonly [left: Frame, middle: Frame, right: Frame]>();

const slice = (frame: Frame, from: number, to: number): Frame => ({
  ...frame,
  width: frame.width * (to - from),
  left: lerp(frame.left, frame.right, from),
  right: lerp(frame.left, frame.right, to),
});

/** `frame` at any width and height: its ends scale with the height, and its middle takes up the rest. */
export function drawSliced(
  batch: SpriteBatch,
  frame: Frame,
  x: number,
  y: number,
  width: number,
  height: number,
  alpha = 1,
  tint = NO_TINT,
): void {
  let parts = slices.get(frame);
  if (!parts)
    slices.set(frame, (parts = [slice(frame, 0, END), slice(frame, END, 1 - END), slice(frame, 1 - END, 1)]));
  const end = Math.min((frame.width * END * height) / frame.height, width / 2);
  batch.stretch(parts[0], x - (width - end) / 2, y, end, height, alpha, tint);
  batch.stretch(parts[1], x, y, width - 2 * end, height, alpha, tint);
  batch.stretch(parts[2], x + (width - end) / 2, y, end, height, alpha, tint);
}
