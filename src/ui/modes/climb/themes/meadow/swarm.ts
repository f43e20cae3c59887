import { scatter } from '../../../../../../assets/art/shapes.ts';
import { MEADOW_SOUNDS } from '../../../../../../assets/sounds/themes/meadow.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../../engine/sim/scalar.ts';
import type { Monster } from '../../../../../entities/climb/monster.ts';
import { looped, smoothstep } from '../../../../views/animation.ts';
import { drawPose, type Brush, type Pose } from '../theme-scene.ts';

const BEES = 22;
/** Each bee's place in an arrow that points to the right, about the queen. */
const ARROW = Array.from({ length: BEES }, (_, bee) => {
  const rank = Math.floor(bee / 2);
  const side = bee % 2 ? 1 : -1;
  return rank < 6
    ? { along: 92 - 17 * rank, aside: side * (4 + 13 * rank) }
    : { along: 88 - 23 * rank, aside: side * 13 };
});

/** The bees mill about their queen, and form an arrow along her aim as she winds up. */
export function drawSwarm<Name extends string>(
  batch: SpriteBatch,
  swarm: Monster,
  pose: Pose<Name>,
  brush: Brush<Name> & Brush<'bee-0' | 'bee-1'>,
): void {
  const { frames, moment, sound } = brush;
  if (moment.elapsed > 0) sound.sustain(MEADOW_SOUNDS.hum);
  const order = orderOf(swarm);
  const heading = headingOf(swarm);
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  // On its way back it does no harm, and looks so.
  if (swarm.act === 'resting') pose.alpha = lerp(0.3, 1, swarm.actShare);
  ARROW.forEach(({ along, aside }, bee) => {
    const phase = moment.seconds * (2 + 2 * scatter(bee)) + bee * 2.4;
    const reach = 58 + 50 * scatter(bee + 0.5);
    const x = lerp(reach * Math.cos(phase), along * cos - aside * sin, order);
    const y =
      lerp(0.75 * reach * Math.sin(phase), along * sin + aside * cos, order) + 3 * Math.sin(phase * 7);
    const frame = frames[looped(['bee-0', 'bee-1'] as const, moment.seconds + bee, 14)];
    const angle = order > 0.5 ? heading : phase + Math.PI / 2;
    batch.draw(frame, pose.x + x, pose.y + y, 0.8, 0.8, angle, pose.alpha);
  });
  drawPose(batch, pose, brush);
}

/** From 0 for a cloud to 1 for an arrow. */
function orderOf({ act, actShare }: Monster): number {
  if (act === 'winding') return smoothstep(Math.min(1, 2 * actShare));
  return act === 'acting' ? 1 : 0;
}

function headingOf({ act, actShare, x, y, previousX, previousY, target }: Monster): number {
  if (act === 'acting' && actShare > 0) return Math.atan2(y - previousY, x - previousX);
  return target ? Math.atan2(target.y - y, target.x - x) : 0;
}
