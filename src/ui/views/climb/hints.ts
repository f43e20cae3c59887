import type { Device } from '../../../engine/host/input/input.ts';
import type { SpriteBatch } from '../../../engine/render/sprite-batch.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { TINTS } from '../common-atlas.ts';
import type { ClimbKit } from './climb-kit.ts';

const HINTS: Readonly<Record<Device, string>> = {
  keyboard: 'arrows or A D steer  ·  Space or click shoots',
  touch: 'hold an arrow or drag to steer  ·  tap to shoot',
};
const STYLE = { size: 27, tint: TINTS.ink };
/** The hint fades over this much of the climb. */
const FADE_HEIGHT = 300;

/** The controls, written under the header until the player is on their way. */
export function drawHints(
  batch: SpriteBatch,
  { flourishes, frames }: ClimbKit,
  device: Device,
  cameraY: number,
): void {
  const alpha = Math.min(1, 2 - cameraY / FADE_HEIGHT);
  const y = PAGE_HEIGHT - 108;
  batch.draw(frames.swipe, PAGE_WIDTH / 2, y, 1, 1, -0.02, alpha * 0.9, TINTS.yellow);
  flourishes.font.draw(batch, HINTS[device], PAGE_WIDTH / 2, y, STYLE, alpha);
}
