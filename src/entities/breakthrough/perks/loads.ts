// Perks that load a ball with something, which it spends on the next brick.
import { perTick } from '../../../engine/sim/units.ts';
import type { Ball, BallEffect } from '../../balls/index.ts';
import type { PerkName } from '../kinds.ts';
import type { BreakthroughWorld } from '../world.ts';
import { breakableBricks, nearestFirst, reportFired, strike } from './blows.ts';
import { payOut } from './fusion-pay.ts';
import type { Perk } from './kit.ts';
import { launch, type MissileNumbers } from './missile.ts';

/** A ball's effect that is named after its perk. */
export const load = (name: PerkName, hooks: Partial<BallEffect> = {}): BallEffect => ({
  name,
  ticks: Infinity,
  stacking: 'refresh',
  keepsVariant: true,
  ...hooks,
});

/** Returns whether the ball had that load. */
export function unload({ field }: BreakthroughWorld, ball: Ball | undefined, name: PerkName): boolean {
  if (!ball?.effects.has(name)) return false;
  ball.effects.end(field, (effect) => effect.name === name);
  return true;
}

export const scissors = (blades: MissileNumbers): Perk => ({
  name: 'scissors',
  maxCopies: 1,
  smashed: ({ field }, ball) => ball.effects.apply(load('scissors'), field),
  brickDamaged(world, brick, { ball }) {
    if (!unload(world, ball, 'scissors')) return;
    reportFired(world, 'scissors', brick);
    for (const x of [-1, 1]) launch(world, 'scissors', blades, brick, { x, y: 0 });
  },
});

/** The load's `amount` counts rebounds from the sides. The next hit slices as many bricks. */
export function sharpener({ mostEdges, damage }: { mostEdges: number; damage: number }): Perk {
  const edge = load('sharpener', {
    hitWall(_ball, _world, { normal }, own) {
      if (normal.y === 0) own.amount = Math.min(own.amount + 1, mostEdges);
    },
  });
  return {
    name: 'sharpener',
    maxCopies: 1,
    served: ({ field }, ball) => ball.effects.apply(edge, field),
    brickDamaged(world, brick, { ball }) {
      const own = ball?.effects.running.find(({ effect }) => effect.name === edge.name);
      if (!own?.amount) return;
      const sliced = nearestFirst(breakableBricks(world), brick).slice(0, own.amount);
      own.amount = 0;
      for (const other of sliced) {
        reportFired(world, 'sharpener', other, ball);
        strike(world, 'sharpener', other, damage);
      }
    },
  };
}

export function holePunch({
  headersPerPunch,
  speedFactor,
}: {
  headersPerPunch: number;
  speedFactor: number;
}): Perk {
  const punch = load('hole-punch', {
    speedFactor,
    tick(ball, _world, own) {
      if (ball.direction.y < 0) own.ticksLeft = 0;
    },
    hitBrick(_ball, _world, impact) {
      impact.damage = Infinity;
      impact.breaksWalls = impact.carriesOn = true;
    },
  });
  return {
    name: 'hole-punch',
    maxCopies: 1,
    headed(world, ball, own) {
      if (++own.amount % headersPerPunch !== 0) return;
      ball.effects.apply(punch, world.field);
      reportFired(world, 'hole-punch', ball);
    },
  };
}

/** A rising header sheds `share` of a brick's stars for each `gap` pixels that it flies, and at the wall. */
export const glitter = ({ gap, share }: { gap: number; share: number }): Perk => ({
  name: 'glitter',
  maxCopies: 1,
  headed(world, ball) {
    ball.effects.apply(load('glitter'), world.field);
    reportFired(world, 'glitter', ball);
  },
  tick(_stats, world) {
    for (const ball of world.field.balls) {
      const own = ball.effects.running.find(({ effect }) => effect.name === 'glitter');
      if (!own) continue;
      own.amount += perTick(ball.speed);
      const isSpent = ball.direction.y < 0 || ball.top > world.arena.barrier.bottom;
      if (isSpent) unload(world, ball, 'glitter');
      else if (own.amount < gap) continue;
      own.amount = 0;
      world.starField.spillFrom(ball, share);
    }
  },
});

interface ConfettiNumbers {
  readonly perSmash: number;
  readonly perHeader: number;
  readonly mostBalls: number;
  /** Half the fan's width, as the sine of an angle. */
  readonly spread: number;
  /** Of a brick's stars, for each hit by a ball of confetti. */
  readonly pay: number;
}

/** The new balls are plain ones, or one smash would leave nothing to play for. */
export function confetti({ perSmash, perHeader, mostBalls, spread, pay }: ConfettiNumbers): Perk {
  function fanOut(world: BreakthroughWorld, ball: Ball, count: number): void {
    const { field } = world;
    const { direction } = ball;
    for (let made = 0; made < count && field.balls.length < mostBalls && field.split(ball); made++) {
      const twin = field.balls.at(-1) ?? ball;
      const x = spread * ((2 * made + 1) / count - 1);
      twin.effects.end(field, ({ name }) => name !== 'normal');
      twin.effects.apply(load('confetti'), field);
      twin.direction = { x, y: Math.sqrt(1 - x * x) };
    }
    ball.direction = direction;
  }
  return {
    name: 'confetti',
    parents: ['scissors', 'split-header'],
    headed: (world, ball) => fanOut(world, ball, perHeader),
    smashed(world, ball) {
      fanOut(world, ball, perSmash);
      reportFired(world, 'confetti', ball);
    },
    brickDamaged(world, brick, { ball }) {
      if (ball?.effects.has('confetti')) payOut(world, 'confetti', brick, pay);
    },
  };
}
