// Every perk. A second copy runs beside the first, so all of them stack.
import { lerp } from '../../../../engine/sim/scalar.ts';
import { perTick, secondsToTicks } from '../../../../engine/sim/units.ts';
import { normalise, subtract, type Vec } from '../../../../engine/sim/vec.ts';
import { steepen, turnToward } from '../../../balls/direction.ts';
import type { PerkName } from '../../kinds.ts';
import type { BreakthroughWorld } from '../../world.ts';
import type { KitEffect } from '../../perks/kit.ts';

type Hooks = Omit<KitEffect, 'name' | 'ticks' | 'stacking'>;

/** Radians a second. */
const MAGNET_TURN = 0.9;
const FLOOR_REST_TICKS = secondsToTicks(3);
const HEADERS_PER_SPLIT = 4;
const LANDINGS_PER_BLAST = 8;
const LINKS_PER_BOLT = 4;
const BOLT_DAMAGE = 2;
const BLOTTED_DEPTH = 6;

const fired = (world: BreakthroughWorld, name: PerkName, { x, y }: Vec): void =>
  world.emit({ type: 'perk-fired', name, x, y });

export const PERKS: Readonly<Record<PerkName, Hooks>> = {
  'extra-ball': { applied: (stats) => (stats.balls += 1) },
  'quick-return': {
    applied(stats) {
      stats.returnTicks = Math.ceil(stats.returnTicks / 3);
      stats.serveBonus += 1;
    },
  },
  'heavy-ball': { applied: (stats) => (stats.ballDamage += 1) },
  'hard-header': { applied: (stats) => (stats.headerDamage += 1) },
  'piercing-header': { applied: (stats) => (stats.pierce += 2) },
  'sharp-eye': { applied: (stats) => (stats.assist = lerp(stats.assist, 1, 0.7)) },
  'big-head': { applied: (stats) => (stats.headerWidth += 50) },
  'slow-ink': { applied: (stats) => (stats.inkPace *= 0.8) },

  'spare-heart': {
    applied(_stats, { hopper }) {
      hopper.hearts = ++hopper.maxHearts;
    },
  },
  blotter: {
    headed(world, ball) {
      world.ink.ebb(BLOTTED_DEPTH);
      fired(world, 'blotter', { x: ball.x, y: world.ink.y });
    },
  },
  'split-header': {
    headed(world, ball, own) {
      if (++own.amount % HEADERS_PER_SPLIT !== 0) return;
      // The header keeps its aim, and only the twin veers.
      const { direction } = ball;
      world.field.split(ball);
      ball.direction = direction;
      fired(world, 'split-header', ball);
    },
  },
  'ball-magnet': {
    tick(_stats, { field, hopper, arena }) {
      for (const ball of field.balls) {
        if (ball.direction.y >= 0 || ball.top > arena.barrier.bottom) continue;
        const wanted = normalise(subtract({ x: hopper.x, y: arena.floorY }, ball));
        if (wanted.y < 0) ball.direction = steepen(turnToward(ball.direction, wanted, perTick(MAGNET_TURN)));
      }
    },
  },
  'springy-floor': {
    // `amount` is the ticks until it can throw again.
    tick(_stats, world, own) {
      if (--own.amount > 0) return;
      const ball = world.field.balls.find(
        ({ direction, bottom }) => direction.y < 0 && bottom <= world.arena.floorY,
      );
      if (!ball) return;
      own.amount = FLOOR_REST_TICKS;
      ball.direction = { x: ball.direction.x, y: -ball.direction.y };
      world.field.drive(ball);
      fired(world, 'springy-floor', ball);
    },
  },
  'explosive-landing': {
    landed(world, own) {
      const brick = world.arena.barrier.brickAbove(world.hopper.x);
      if (++own.amount < LANDINGS_PER_BLAST || !brick) return;
      own.amount = 0;
      fired(world, 'explosive-landing', world.hopper);
      world.field.explode(brick);
      world.field.strike(brick, { by: 'blast', damage: Infinity });
    },
  },
  'chain-lightning': {
    ballHit(world, { chain }) {
      const { weakest } = world.arena.barrier;
      if (chain % LINKS_PER_BOLT !== 0 || !weakest) return;
      world.emit({ type: 'lightning', id: weakest.id, x: weakest.x, y: weakest.y });
      world.field.strike(weakest, { by: 'lightning', damage: BOLT_DAMAGE });
    },
  },
};

export function grant(world: BreakthroughWorld, name: PerkName): void {
  world.kit.perks.push(name);
  world.kit.effects.apply({ ...PERKS[name], name, ticks: Infinity, stacking: 'add' }, world);
}
