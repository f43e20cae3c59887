// How a ball behaves in an arena. The newest effect names its variant: 'normal', 'served', 'header' or 'smash'.
import { clamp } from '../../../engine/sim/scalar.ts';
import type { BallEffect } from '../../balls/index.ts';
import type { BreakthroughRules } from '../rules/breakthrough-rules.ts';

type BallRules = BreakthroughRules['ball'];

/** Leaves every brick at a slant, or it would drop straight back onto the hopper's head. */
export const slanting = ({ lean }: BallRules, damage: number): BallEffect => ({
  name: 'normal',
  ticks: Infinity,
  stacking: 'refresh',
  hitBrick(_ball, { random }, impact) {
    const { x, y } = impact.rebound;
    impact.damage = Math.max(impact.damage, damage);
    const side = Math.sign(x) || (random.chance(0.5) ? 1 : -1);
    const sine =
      Math.abs(x) < lean.min ? random.between(lean.min, lean.max) : clamp(Math.abs(x), lean.min, lean.max);
    impact.rebound = { x: side * sine, y: (y > 0 ? 1 : -1) * Math.sqrt(1 - sine * sine) };
  },
});

/** Fast and hard, until it rebounds from a brick or turns down. It carries on through `pierce` broken ones. */
export function driven(
  name: 'served' | 'header' | 'smash',
  speedFactor: number,
  damage: number,
  pierce: number,
): BallEffect {
  return {
    name,
    group: 'driven',
    ticks: Infinity,
    stacking: 'replace',
    speedFactor,
    amount: pierce,
    tick(ball, _world, own) {
      if (ball.direction.y < 0) own.ticksLeft = 0;
    },
    hitBrick(ball, world, impact, own) {
      impact.damage = Math.max(impact.damage, damage);
      const breaks = impact.brick.damageFrom({ by: 'ball', damage: impact.damage }) >= impact.brick.health;
      if (breaks && own.amount-- > 0) impact.carriesOn = true;
      else ball.effects.end(world, (effect) => effect === own.effect);
    },
  };
}
