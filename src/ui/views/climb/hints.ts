import type { Device } from '../../../engine/host/input/input.ts';
import type { SpriteBatch } from '../../../engine/render/sprite-batch.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import { TINTS } from '../common-atlas.ts';
import type { ClimbKit } from './climb-kit.ts';
import { PRAISE_SECONDS, type Lesson, type Lessons } from './lessons.ts';

const HINTS: Readonly<Record<Device, string>> = {
  keyboard: 'arrows or A D steer  ·  Space or click shoots',
  touch: 'hold an arrow or drag to steer  ·  tap to shoot',
};
const WRAP = 'Go off one side to come in at the other';
const LESSON_TEXTS: Readonly<Record<Lesson, Readonly<Record<Device, string>>>> = {
  steer: { keyboard: 'Steer with the arrow keys, or A and D', touch: 'Hold an arrow, or drag, to steer' },
  wrap: { keyboard: WRAP, touch: WRAP },
  shoot: { keyboard: 'Press Space, or click, to shoot', touch: 'Tap where you want to shoot' },
};
/** Clear of the warnings above, and of the hopper below. */
const LESSON_Y = 770;
const LESSON_STYLE = { size: 31, tint: TINTS.ink };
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

/** A first run's current lesson, with arrows that act it out around the hopper. `hopper` is on the page. */
export function drawLesson(
  batch: SpriteBatch,
  { flourishes, frames }: ClimbKit,
  { current, age, sinceLearnt }: Lessons,
  device: Device,
  hopper: Vec,
): void {
  if (!current) return;
  const alpha = Math.min(1, age * 5, (PRAISE_SECONDS - sinceLearnt) * 4);
  const tint = sinceLearnt > 0 ? TINTS.green : TINTS.yellow;
  batch.draw(frames.swipe, PAGE_WIDTH / 2, LESSON_Y, 1, 1.1, -0.02, alpha * 0.92, tint);
  flourishes.font.draw(batch, LESSON_TEXTS[current][device], PAGE_WIDTH / 2, LESSON_Y, LESSON_STYLE, alpha);

  const nudge = 6 * Math.sin(age * 7);
  if (current === 'shoot')
    return batch.draw(frames.crosshair, hopper.x, hopper.y + 130 + nudge, 1.2, 1.2, 0, alpha);
  for (let side = -1; side <= 1; side += 2) {
    // To show the wrap, both point the same way: out at the nearer edge, and in at the other.
    const way = current === 'steer' ? side : Math.sign(hopper.x - PAGE_WIDTH / 2) || 1;
    const x = current === 'steer' ? hopper.x + side * 88 : PAGE_WIDTH / 2 + side * (PAGE_WIDTH / 2 - 30);
    batch.draw(frames.arrow, x + way * nudge, hopper.y, 1.2, 1.2, (-way * Math.PI) / 2, alpha, tint);
  }
}
