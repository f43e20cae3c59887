// Every perk. A second copy runs beside the first, so all of them stack.
import { lerp } from '../../../engine/sim/scalar.ts';
import { perTick, secondsToTicks } from '../../../engine/sim/units.ts';
import { normalise, subtract, type Vec } from '../../../engine/sim/vec.ts';
import { steepen, turnToward } from '../../bricks/ball/direction.ts';
import type { PerkName } from '../kinds.ts';
import type { Run } from '../run.ts';
import type { KitEffect } from './kit.ts';

type Hooks = Omit<KitEffect, 'name' | 'ticks' | 'stacking'>;

/** Radians a second. */
const MAGNET_TURN = 0.9;
const FLOOR_REST_TICKS = secondsToTicks(3);
const HEADERS_PER_SPLIT = 4;
const LANDINGS_PER_BLAST = 8;
const LINKS_PER_BOLT = 4;
const BOLT_DAMAGE = 2;
const BLOTTED_DEPTH = 6;

const fired = (run: Run, name: PerkName, { x, y }: Vec): void => run.emit({ type: 'perk-fired', name, x, y });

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
    headed(run, ball) {
      run.ink.ebb(BLOTTED_DEPTH);
      fired(run, 'blotter', { x: ball.x, y: run.ink.y });
    },
  },
  'split-header': {
    headed(run, ball, own) {
      if (++own.amount % HEADERS_PER_SPLIT !== 0) return;
      // The header keeps its aim, and only the twin veers.
      const { direction } = ball;
      run.court.split(ball);
      ball.direction = direction;
      fired(run, 'split-header', ball);
    },
  },
  'ball-magnet': {
    tick(_stats, { court, hopper, arena }) {
      for (const ball of court.balls) {
        if (ball.direction.y >= 0 || ball.top > arena.barrier.bottom) continue;
        const wanted = normalise(subtract({ x: hopper.x, y: arena.floorY }, ball));
        if (wanted.y < 0) ball.direction = steepen(turnToward(ball.direction, wanted, perTick(MAGNET_TURN)));
      }
    },
  },
  'springy-floor': {
    // `amount` is the ticks until it can throw again.
    tick(_stats, run, own) {
      if (--own.amount > 0) return;
      const ball = run.court.balls.find(
        ({ direction, bottom }) => direction.y < 0 && bottom <= run.arena.floorY,
      );
      if (!ball) return;
      own.amount = FLOOR_REST_TICKS;
      ball.direction = { x: ball.direction.x, y: -ball.direction.y };
      run.court.drive(ball);
      fired(run, 'springy-floor', ball);
    },
  },
  'explosive-landing': {
    landed(run, own) {
      const brick = run.arena.barrier.brickAbove(run.hopper.x);
      if (++own.amount < LANDINGS_PER_BLAST || !brick) return;
      own.amount = 0;
      fired(run, 'explosive-landing', run.hopper);
      run.court.explode(brick);
      run.court.strike(brick, { by: 'blast', damage: Infinity });
    },
  },
  'chain-lightning': {
    ballHit(run, { chain }) {
      const { weakest } = run.arena.barrier;
      if (chain % LINKS_PER_BOLT !== 0 || !weakest) return;
      run.emit({ type: 'lightning', id: weakest.id, x: weakest.x, y: weakest.y });
      run.court.strike(weakest, { by: 'lightning', damage: BOLT_DAMAGE });
    },
  },
};

export function grant(run: Run, name: PerkName): void {
  run.kit.perks.push(name);
  run.kit.effects.apply({ ...PERKS[name], name, ticks: Infinity, stacking: 'add' }, run);
}
