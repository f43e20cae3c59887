// The perks of rules 1 that do more than change a stat. The rules give them their numbers.
import { perTick } from '../../../engine/sim/units.ts';
import { normalise, subtract } from '../../../engine/sim/vec.ts';
import { steepen, turnToward } from '../../balls/index.ts';
import { reportFired } from './blows.ts';
import type { Perk } from './kit.ts';

export const spareHeart = ({ hearts }: { hearts: number }): Perk => ({
  name: 'spare-heart',
  applied(_stats, { hopper }) {
    hopper.hearts = hopper.maxHearts += hearts;
  },
});

export const blotter = ({ depth }: { depth: number }): Perk => ({
  name: 'blotter',
  headed(world, ball) {
    world.ink.ebb(depth);
    reportFired(world, 'blotter', { x: ball.x, y: world.ink.y });
  },
});

export const splitHeader = ({ headersPerSplit }: { headersPerSplit: number }): Perk => ({
  name: 'split-header',
  headed(world, ball, own) {
    if (++own.amount % headersPerSplit !== 0) return;
    // The headed ball keeps its aim, and only its twin turns.
    const { direction } = ball;
    world.field.split(ball);
    ball.direction = direction;
    reportFired(world, 'split-header', ball);
  },
});

/** `turnRate` is in radians a second. */
export const ballMagnet = ({ turnRate }: { turnRate: number }): Perk => ({
  name: 'ball-magnet',
  tick(_stats, { field, hopper, arena }) {
    for (const ball of field.balls) {
      if (ball.direction.y >= 0 || ball.top > arena.barrier.bottom) continue;
      const wanted = normalise(subtract({ x: hopper.x, y: arena.floorY }, ball));
      if (wanted.y < 0) ball.direction = steepen(turnToward(ball.direction, wanted, perTick(turnRate)));
    }
  },
});

/** Its `amount` is the ticks until it can return a ball again. */
export const springyFloor = ({ restTicks }: { restTicks: number }): Perk => ({
  name: 'springy-floor',
  tick(_stats, world, own) {
    if (--own.amount > 0) return;
    const { field, arena } = world;
    const ball = field.balls.find(({ direction, bottom }) => direction.y < 0 && bottom <= arena.floorY);
    if (!ball) return;
    own.amount = restTicks;
    ball.direction = { x: ball.direction.x, y: -ball.direction.y };
    field.drive(ball);
    reportFired(world, 'springy-floor', ball);
  },
});

export const explosiveLanding = ({ landingsPerBlast }: { landingsPerBlast: number }): Perk => ({
  name: 'explosive-landing',
  landed(world, own) {
    const brick = world.arena.barrier.brickAbove(world.hopper.x);
    if (++own.amount < landingsPerBlast || !brick) return;
    own.amount = 0;
    reportFired(world, 'explosive-landing', world.hopper);
    world.field.explode(brick);
    world.field.strike(brick, { by: 'blast', damage: Infinity });
  },
});

export const chainLightning = ({ hitsPerBolt, damage }: { hitsPerBolt: number; damage: number }): Perk => ({
  name: 'chain-lightning',
  ballHit(world, { chain }) {
    const { weakest } = world.arena.barrier;
    if (chain % hitsPerBolt !== 0 || !weakest) return;
    world.emit({ type: 'lightning', id: weakest.id, x: weakest.x, y: weakest.y });
    world.field.strike(weakest, { by: 'lightning', damage });
  },
});
