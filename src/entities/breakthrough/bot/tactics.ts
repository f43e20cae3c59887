// Where to be in an arena.
import { clamp, wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { isStep, type Platform } from '../../climb/index.ts';
import type { BreakthroughGame } from '../breakthrough-game.ts';
import { ballAfter, bounceOf, type Bounce } from './forecast.ts';

/** What a bot knows of itself: where its steering so far will have put it, and how many ticks from now. */
export interface Stance {
  readonly x: number;
  readonly delay: number;
}

/** Gives the x to make for. */
export type Tactic = (game: BreakthroughGame, stance: Stance) => number;

const HORIZON_TICKS = 180;
const STRIDE_TICKS = 4;
/** It counts on this share of its top speed. */
const CAUTION = 0.8;
/** It turns for a platform this many ticks before it must. */
const LANDING_MARGIN = 10;

const distance = (from: number, to: number): number => Math.abs(wrappedOffset(from, to, PAGE_WIDTH));

export const standUnderWeakest: Tactic = ({ arena }, { x }) => {
  const [draught] = arena.draughts;
  return draught ? (draught.left + draught.right) / 2 : (arena.barrier.weakest?.x ?? x);
};

export const chaseHeaders: Tactic = (game, stance) => {
  const { arena, drops, hopper } = game;
  if (arena.draughts.length > 0) return standUnderWeakest(game, stance);
  const drop = drops.find(({ y }) => y > arena.floorY && y < arena.floorY + hopper.jump.height);
  return nextHeader(game, stance) ?? drop?.x ?? standUnderWeakest(game, stance);
};

/** Where the soonest header within reach is. */
function nextHeader(
  { arena, balls, hopper, kit, rules }: BreakthroughGame,
  { x, delay }: Stance,
): number | undefined {
  const falling = balls.filter(({ direction, y }) => direction.y < 0 && y < arena.barrier.top);
  if (falling.length === 0) return undefined;
  const bounce = bounceOf(hopper, arena.floorY);
  for (let ticks = delay; ticks < HORIZON_TICKS; ticks += STRIDE_TICKS) {
    const feet = bounce.feetAfter(ticks);
    const reach = (ticks - delay) * hopper.rules.steerSpeed * CAUTION + kit.stats.headerWidth / 2;
    for (const ball of falling) {
      const at = ballAfter(ball, ticks);
      if (
        at.y >= feet + hopper.height - rules.ball.headDepth &&
        at.y <= feet + hopper.height + ball.radius &&
        distance(x, at.x) <= reach
      )
        return at.x;
    }
  }
  return undefined;
}

/** `goal`, unless it is time to make sure of the landing. */
export function withFooting(game: BreakthroughGame, stance: Stance, goal: number): number {
  const { arena, climb, hopper, ink } = game;
  const bounce: Bounce = bounceOf(hopper, arena.floorY);
  const highest = Math.min(arena.floorY, hopper.bottom + hopper.riseLeft);
  const isSafe = ({ rules, top, fuseTicksLeft }: Platform): boolean =>
    isStep(rules) && top <= highest && top > ink.y && (fuseTicksLeft ?? Infinity) > bounce.ticksToLand;
  const steps = climb.platforms.filter(isSafe);
  const level = Math.max(...steps.map(({ top }) => top));
  const spotsNear = (x: number): number[] =>
    steps
      .filter(({ top }) => top === level)
      .map(
        (step) => step.x + clamp(wrappedOffset(step.x, x, PAGE_WIDTH), -step.width * 0.6, step.width * 0.6),
      )
      .sort((a, b) => distance(x, a) - distance(x, b));
  const reach = (bounce.ticksToLand - stance.delay - LANDING_MARGIN) * hopper.rules.steerSpeed * CAUTION;
  const [refuge] = spotsNear(stance.x);
  if (refuge === undefined || distance(stance.x, refuge) < reach) return goal;
  return (
    spotsNear(goal).find((spot) => distance(stance.x, spot) <= Math.max(reach, hopper.width / 2)) ?? refuge
  );
}
