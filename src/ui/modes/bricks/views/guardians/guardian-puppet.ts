import { FIGURES, SHELL } from '../../../../../../assets/art/breakthrough/guardians.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { lerp, wrap } from '../../../../../engine/sim/scalar.ts';
import type { Vec } from '../../../../../engine/sim/vec.ts';
import type { GuardianName } from '../../../../../entities/balls/kinds.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import type { GuardianFrames } from './guardian-kit.ts';

export interface GuardianPose extends Vec {
  readonly name: GuardianName;
  /** In seconds. */
  readonly clock: number;
  /** From 0 in its first phase to 2 in its last. */
  readonly anger: number;
  /** From 0 to 1, as an attack is announced. */
  readonly windUp: number;
  /** Its width as a multiple of the usual. */
  readonly swell: number;
  /** A unit vector. Without one, its eye is shut. */
  readonly gaze: Vec | undefined;
  readonly hasShell: boolean;
}

/** A guardian's body, arms and face. The eye stays on the weak spot, however the rest shakes. */
export function drawGuardian(batch: SpriteBatch, frames: GuardianFrames, pose: GuardianPose): void {
  const { name, x, y, clock, anger, windUp, swell, gaze } = pose;
  const { box } = FIGURES[name];
  const shaken = x + 2.5 * windUp * Math.sin(clock * 60);
  batch.stretch(frames.glow, x, y + 16, 400, 230, anger * (0.22 + 0.04 * Math.sin(clock * 6)), TINTS.red);
  if (pose.hasShell)
    batch.draw(frames.shell, shaken + SHELL.x, y - SHELL.y, 1, 1, 0.3 * windUp * Math.sin(clock * 25));
  drawArms(batch, frames, pose);
  batch.draw(frames[`guardian-${name}`], shaken + box.x, y - box.y, swell, 2 - swell);
  if (gaze) {
    const iris = 1 - 0.3 * windUp;
    batch.draw(frames['eye-open'], x, y);
    batch.draw(
      frames[anger > 1 || windUp > 0.5 ? 'iris-red' : 'iris'],
      x + 30 * gaze.x,
      y + 4 * gaze.y,
      iris,
    );
  } else batch.draw(frames['eye-shut'], x, y, swell ** 3);
  // A taller brow is a steeper one.
  const frown = 0.3 * anger + 0.4 * windUp;
  batch.draw(frames.brow, x, y - 24 * frown, 1, 1 + frown);
  drawTemper(batch, frames, pose);
}

function drawArms(batch: SpriteBatch, frames: GuardianFrames, pose: GuardianPose): void {
  const { name, x, y, clock, anger, windUp } = pose;
  const { box, joint, swing, isHidden } = FIGURES[name].arm;
  const size = isHidden ? windUp : 1;
  if (size < 0.05) return;
  for (let side = -1; side <= 1; side += 2) {
    const sway =
      (7 + 3 * anger) * Math.sin(clock * (3 + 2 * anger) + side / 2) + 5 * windUp * Math.sin(clock * 34);
    const angle = (-(lerp(swing[0], swing[1], windUp) + sway) * Math.PI) / 180;
    const [cos, sin] = [size * Math.cos(angle), size * Math.sin(angle)];
    const [right, up] = [joint.x + box.x * cos + box.y * sin, -joint.y + box.x * sin - box.y * cos];
    batch.draw(frames[`arm-${name}`], x + side * right, y + up, side * size, size, side * angle);
  }
}

function drawTemper(batch: SpriteBatch, frames: GuardianFrames, { x, y, clock, anger }: GuardianPose): void {
  if (anger < 1) return;
  batch.draw(frames.bandage, x - 50, y + 36, 0.85);
  if (anger < 2) return;
  batch.draw(frames.temper, x + 52, y + 44, 1 + 0.15 * Math.sin(clock * 9));
  for (let puff = 0; puff < 6; puff++) {
    const [side, risen] = [puff % 2 ? 1 : -1, wrap(clock * 1.4 + puff / 6, 1)];
    const size = 0.4 + 0.7 * risen;
    batch.draw(
      frames.puff,
      x + side * (70 + 50 * risen),
      y + 40 + 40 * risen,
      size,
      size,
      puff,
      3 * (1 - risen),
    );
  }
}
