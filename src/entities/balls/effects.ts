// The effects that a ball can carry in any mode. The rules give them their numbers.
import type { BallEffect, Impact } from './ball-effect.ts';
import type { BallWorld } from './ball-world.ts';
import type { Ball } from './ball.ts';
import { scatter } from './direction.ts';
import { mustBreak } from './kinds.ts';

interface BoostOptions {
  readonly ticks: number;
  /** Pixels a second, at first. */
  readonly speed: number;
  /** The share of it that is left after each tick. */
  readonly decay: number;
  readonly maxBoost: number;
}

/** Extra speed that fades. Boosts add up. */
export const boost = (name: string, { ticks, speed, decay, maxBoost }: BoostOptions): BallEffect => ({
  name,
  ticks,
  stacking: 'add',
  maxBoost,
  amount: speed,
  tick(_ball, _world, own) {
    own.amount *= decay;
  },
});

export const pace = (name: string, ticks: number, speedFactor: number): BallEffect => ({
  name,
  ticks,
  stacking: 'refresh',
  speedFactor,
});

/** Breaks any brick but a solid one in one hit, and flies on. */
export const piercing = (ticks: number): BallEffect => ({
  name: 'piercing',
  ticks,
  stacking: 'refresh',
  hitBrick(_ball, _world, impact) {
    impact.damage = Infinity;
    impact.breaksWalls = true;
    impact.carriesOn = true;
  },
});

/** Each brick that it hits goes off like an explosive one. */
export const explosive = (ticks: number): BallEffect => ({
  name: 'explosive',
  ticks,
  stacking: 'refresh',
  hitBrick(_ball, world, impact) {
    if (!mustBreak(impact.brick.variant)) return;
    impact.damage = Infinity;
    world.explode(impact.brick);
  },
});

export const weak = (ticks: number, failChance: number): BallEffect => ({
  name: 'weak',
  ticks,
  stacking: 'refresh',
  hitBrick(_ball, { random }, impact) {
    if (random.chance(failChance)) impact.fails = true;
  },
});

/** Rebounds at random from everything but the paddle. */
export const chaotic = (ticks: number): BallEffect => ({
  name: 'chaotic',
  ticks,
  stacking: 'refresh',
  hitBrick: reboundAtRandom,
  hitWall: reboundAtRandom,
});

function reboundAtRandom(ball: Ball, world: BallWorld, impact: Impact): void {
  const { x, y } = scatter(impact.normal, world);
  // Off a side it keeps rising or falling, since no player could react to a turn just above the paddle.
  impact.rebound = { x, y: impact.normal.y === 0 ? Math.abs(y) * Math.sign(ball.direction.y) : y };
}

/** Straight down, until it hits something. */
export const downfall = ({ speedFactor }: { speedFactor: number }): BallEffect => ({
  name: 'downfall',
  ticks: Infinity,
  stacking: 'replace',
  speedFactor,
  applied(ball) {
    ball.direction = { x: 0, y: -1 };
  },
  tick(ball, world) {
    // It was split, or it came down on top of the brick that gave it this effect.
    if (ball.direction.y !== -1) endDownfall(ball, world);
  },
  hitBrick: endDownfall,
  hitPaddle: endDownfall,
  hitWall: endDownfall,
});

function endDownfall(ball: Ball, world: BallWorld): void {
  ball.effects.end(world, ({ name }) => name === 'downfall');
}
