// Where to be in an arena.
import { clamp, wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick } from '../../../engine/sim/units.ts';
import { xAfter } from '../../balls/index.ts';
import { isStep, type Platform } from '../../climb/index.ts';
import type { BreakthroughGame } from '../breakthrough-game.ts';
import { bounceOf, type Bounce } from './forecast.ts';

/** What a bot knows of itself: where its steering so far will have put it, and how many ticks from now. */
export interface Stance {
  readonly x: number;
  readonly delay: number;
}

/** Gives the x to make for. */
export type Tactic = (game: BreakthroughGame, stance: Stance) => number;

const HORIZON_TICKS = 180;
const DEPTH_PER_STRIDE_TICK = 20;
/** It counts on this share of its top speed. */
export const CAUTION = 0.8;
/** It turns for a platform this many ticks before it must. */
const LANDING_MARGIN = 10;

export const distance = (from: number, to: number): number => Math.abs(wrappedOffset(from, to, PAGE_WIDTH));

export const standUnderWeakest: Tactic = ({ arena }, { x }) => {
  const [draught] = arena.draughts;
  return draught ? (draught.left + draught.right) / 2 : (arena.barrier.weakest?.x ?? x);
};

export const chaseHeaders: Tactic = (game, stance) => {
  const { arena, drops, hopper } = game;
  if (arena.draughts.length > 0) return standUnderWeakest(game, stance);
  const drop = drops.find(({ y }) => y > arena.floorY && y < arena.floorY + hopper.jump.height);
  return (
    nextHeader(game, stance, bounceOf(hopper, arena.floorY))?.x ?? drop?.x ?? standUnderWeakest(game, stance)
  );
};

/** Where and when the soonest header within reach is, with the share `head` of the header zone's width. */
export function nextHeader(
  { arena, balls, hopper, kit, rules }: BreakthroughGame,
  { x, delay }: Stance,
  bounce: Bounce,
  horizon = HORIZON_TICKS,
  head = 1,
): { x: number; ticks: number } | undefined {
  const falling = balls
    .filter(({ direction, y }) => direction.y < 0 && y < arena.barrier.top)
    .map((ball) => ({ ball, speed: perTick(ball.speed) }));
  if (falling.length === 0) return undefined;
  // A shallow zone would be missed between long strides.
  const stride = Math.ceil(rules.ball.headDepth / DEPTH_PER_STRIDE_TICK);
  for (let ticks = delay; ticks < horizon; ticks += stride) {
    const feet = bounce.feetAfter(ticks);
    const reach = (ticks - delay) * hopper.rules.steerSpeed * CAUTION + (head * kit.stats.headerWidth) / 2;
    for (const { ball, speed } of falling) {
      const y = ball.y + ball.direction.y * speed * ticks;
      if (y < feet + hopper.height - rules.ball.headDepth || y > feet + hopper.height + ball.radius) continue;
      const ballX = xAfter(ball, speed * ticks);
      if (distance(x, ballX) <= reach) return { x: ballX, ticks };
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
