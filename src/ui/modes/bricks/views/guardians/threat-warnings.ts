// A warning says where by red dashes, and when by filling: the attack comes as it is full. They draw in the world.
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { clamp, lerp } from '../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../../engine/sim/units.ts';
import type { Hazard } from '../../../../../entities/balls/hazard.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import type { GuardianFrames } from './guardian-kit.ts';

const DASH_GAP = 27;
const MOST_DASHES = 40;
const CHEVRON_GAP = 64;

/** The line that a missile will fly, down to a ring on the floor. */
export function warnOfPath(
  batch: SpriteBatch,
  frames: GuardianFrames,
  threat: Hazard,
  floorY: number,
  rebounds = false,
): void {
  const { attack, velocity, warning, width } = threat;
  const { gravity = 0 } = attack;
  const filledTo = lerp(threat.y, floorY, warning);
  let { x, y } = threat;
  let { x: across, y: up } = velocity;
  for (let dash = 0; dash < MOST_DASHES && y > floorY + DASH_GAP && up < 0; dash++) {
    const speed = Math.hypot(across, up);
    const ticks = (2 * DASH_GAP) / (speed + Math.sqrt(speed * speed + 2 * gravity * DASH_GAP));
    x += across * ticks;
    y += (up - (gravity * ticks) / 2) * ticks;
    up -= gravity * ticks;
    const over = x - clamp(x, width / 2, PAGE_WIDTH - width / 2);
    if (rebounds && over * across > 0) [x, across] = [x - 2 * over, -across];
    const isFilled = y >= filledTo;
    batch.draw(
      frames['danger-dash'],
      x,
      y,
      1,
      isFilled ? 1.15 : 0.7,
      Math.atan2(up, across),
      isFilled ? 1 : 0.5,
    );
  }
  const size = lerp(1.7, 0.9, warning);
  batch.draw(frames.target, x, floorY + 4, size, size * 0.4);
}

/** The box that a threat will fill, and the way that it will then sweep. */
export function warnOfBox(batch: SpriteBatch, frames: GuardianFrames, threat: Hazard): void {
  const { x, y, width, height, left, right, top, bottom, velocity, warning, attack } = threat;
  const { solid, chevron, 'danger-dash': dash } = frames;
  const end = clamp(x + velocity.x * attack.lifeTicks, width / 2, PAGE_WIDTH - width / 2);
  const swept = Math.abs(end - x);
  batch.stretch(solid, (x + end) / 2, y, width + swept, height, 0.13, TINTS.red);
  if (height > width)
    batch.stretch(solid, x, top - (height * warning) / 2, width, height * warning, 0.35, TINTS.red);
  else {
    const middle = x < PAGE_WIDTH / 2 ? left + (width * warning) / 2 : right - (width * warning) / 2;
    batch.stretch(solid, middle, y, width * warning, height, 0.35, TINTS.red);
  }
  for (let at = bottom + DASH_GAP / 2; at < top; at += DASH_GAP)
    for (const side of [left, right]) batch.draw(dash, side, at, 1, 1, Math.PI / 2);
  for (let at = left + DASH_GAP / 2; at < right; at += DASH_GAP)
    for (const side of [bottom, top]) batch.draw(dash, at, side);
  const way = Math.sign(velocity.x);
  for (let gone = CHEVRON_GAP * (1 + ((warning * 2) % 1)); gone < swept; gone += CHEVRON_GAP)
    batch.draw(chevron, x + way * gone, y, 0.8, 0.8, (-way * Math.PI) / 2, 0.8, TINTS.red);
}
