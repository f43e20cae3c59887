// What a drop or an effect brick can do in an arena. The rules give these their numbers.
import type { Ball, BallEffect, DropKind } from '../../balls/index.ts';
import { HEART } from '../../climb/index.ts';
import { arenaBonus } from '../perks/kit.ts';
import type { BreakthroughWorld } from '../world.ts';

/** `balls` is the ball that hit the brick, or every ball for a drop. */
export type DropEffect = (world: BreakthroughWorld, balls: readonly Ball[]) => void;

export const applyToBalls =
  (effect: BallEffect): DropEffect =>
  ({ field }, balls) => {
    for (const ball of balls) ball.effects.apply(effect, field);
  };

export const splitBalls: DropEffect = ({ field }, balls) => {
  for (const ball of balls) field.split(ball);
};

export const serveExtraBall: DropEffect = (world) => {
  world.kit.effects.apply(arenaBonus('extra-ball', 'balls', 1), world);
  world.field.serveNow();
};

export const widenHeader =
  (name: DropKind, pixels: number): DropEffect =>
  (world) =>
    world.kit.effects.apply(arenaBonus(name, 'headerWidth', pixels), world);

export const addHeart: DropEffect = ({ hopper, climb }) => {
  if (!hopper.beatenBy) hopper.effects.apply(HEART, climb);
};

export const addPoints =
  (points: number): DropEffect =>
  (world) =>
    world.addPoints(points, world.hopper);
