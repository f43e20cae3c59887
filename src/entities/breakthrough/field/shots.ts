// On the climb, balls are shots at monsters.
import { overlaps } from '../../../engine/sim/collision/core.ts';
import type { Command } from '../../../engine/sim/command.ts';
import { PAGE_HEIGHT } from '../../../engine/sim/units.ts';
import { normalise, UP } from '../../../engine/sim/vec.ts';
import type { Ball } from '../../balls/index.ts';
import { body, type Monster } from '../../climb/index.ts';
import type { BreakthroughWorld } from '../world.ts';

const isShown = ({ climb }: BreakthroughWorld, { bottom, gone }: Monster): boolean =>
  !gone && bottom < climb.cameraY + PAGE_HEIGHT;

/** Fires when asked, and by itself at a monster straight overhead, so that one thumb is enough. */
export function shoot(world: BreakthroughWorld, { fire, aim = UP }: Command): void {
  const { hopper, climb, field, rules } = world;
  if (hopper.reloadTicksLeft > 0) return;
  const { player, x, y } = hopper;
  const isOverhead = (monster: Monster): boolean =>
    isShown(world, monster) && monster.y > y && monster.left < x && x < monster.right;
  if (!fire && !climb.monsters.some(isOverhead)) return;
  const ball = field.addBall(rules.shot.speed);
  if (!ball) return;
  ball.direction = normalise(aim);
  hopper.reloadTicksLeft = rules.shot.reloadTicks;
  world.emit({ type: 'shot', player, aim: ball.direction, x, y });
}

/** A monster is far larger than a ball's move in a tick, so no sweep is needed. */
export function spendShot(world: BreakthroughWorld, ball: Ball): void {
  const { climb, hopper } = world;
  const victim = climb.monsters.find((one) => isShown(world, one) && overlaps(ball.shape, body(one, one)));
  if (victim) world.emit(victim.strike(hopper.player, 'bullet'));
  ball.gone = victim !== undefined || ball.top < climb.cameraY || ball.bottom > climb.cameraY + PAGE_HEIGHT;
}
