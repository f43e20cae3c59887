// How anything that moves treats the balls in its way.
import type { Bounds } from '../../../engine/sim/collision/core.ts';
import type { Push } from '../../../engine/sim/collision/posed.ts';
import { add, dot, length, normalise, scale, subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { Hit } from '../../balls/ball-world.ts';
import type { Ball } from '../../balls/ball.ts';
import { reflect, steepen } from '../../balls/direction.ts';
import { firstHit } from '../../balls/first-hit.ts';
import type { Field } from '../field.ts';
import type { MachineryRules } from './machinery-rules.ts';

export interface Shove extends Push {
  readonly ball: Ball;
}

/** Whether a shove would press its ball into something other than what shoves it. It is reported if so. */
export function reportsPinch(
  shoves: readonly Shove[],
  field: Field,
  isOwn: (target: Hit['target']) => boolean,
): boolean {
  if (shoves.length === 0) return false;
  const others = {
    solids: field.solids.filter((solid) => !isOwn(solid)),
    bricksWithin: (bounds: Bounds) => field.bricksWithin(bounds).filter((brick) => !isOwn(brick)),
  };
  const ball = shoves.find(({ ball, move }) => firstHit(ball, ball.radius, move, others))?.ball;
  if (ball) field.emit({ type: 'turned-back', id: ball.id, x: ball.x, y: ball.y });
  return ball !== undefined;
}

/** Moves the ball. One that the surface is overtaking is turned to meet it, so that it rebounds as from any hit. */
export function catchUp({ ball, move, normal }: Shove, velocity: Vec): void {
  ball.x += move.x;
  ball.y += move.y;
  const away = dot(ball.direction, normal);
  if (away > 0 && away * ball.speed < dot(velocity, normal)) ball.direction = reflect(ball.direction, normal);
}

/** What a surface with this velocity adds to that of a ball that has rebounded from it. */
export function gainFrom(velocity: Vec, normal: Vec, { grip }: MachineryRules): Vec {
  const closing = dot(velocity, normal);
  const sideways = subtract(velocity, scale(normal, closing));
  return add(scale(normal, 2 * Math.max(closing, 0)), scale(sideways, grip));
}

/** Adds to the ball's velocity. The speed that it gains is a boost, and fades. */
export function fling(
  ball: Ball,
  gain: Vec,
  normal: Vec,
  field: Field,
  { fling: boost }: MachineryRules,
): void {
  const { speed } = ball;
  const velocity = add(scale(ball.direction, speed), gain);
  ball.direction = steepen(normalise(velocity), normal);
  if (length(velocity) <= speed) return;
  ball.effects.apply(boost, field);
  const own = ball.effects.running.find(({ effect }) => effect === boost);
  if (own) own.amount = Math.min(own.amount + length(velocity) - speed, boost.maxBoost ?? 0);
}
