// Plays through commands alone: meets the ball that is due first, aims it, and fetches drops in between.
import type { CommandSource } from '../../../engine/sim/game.ts';
import { Random } from '../../../engine/sim/random.ts';
import { approach } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick, secondsToTicks } from '../../../engine/sim/units.ts';
import type { BricksGame } from '../bricks-game.ts';
import type { Drop } from '../../balls/drop.ts';
import { anyOffset, beamTarget, bestOffset } from './aim.ts';
import { landingOf, type Landing } from './landing.ts';

/** Pixels a tick: a quick hand on a mouse. */
const HAND_SPEED = perTick(1800);
/** It is in place this long before the ball, as a moving paddle would spoil the aim. */
const SETTLE_TICKS = 12;
const AIM_TICKS = secondsToTicks(0.6);
const SERVE_TICKS = secondsToTicks(0.3);
const DODGE_TICKS = secondsToTicks(0.3);
/** The lowest that any brick can be. */
const TURN_Y = 370;

export interface Habits {
  /** Without it, the ball lands anywhere on the paddle, and the finale's beam just follows the ball. */
  readonly aims: boolean;
  /** Whether it goes for good drops, dodges bad ones and uses a split. */
  readonly mindsDrops: boolean;
}

/** Returns every ball that it can reach, and does nothing more. */
export const PLAIN: Habits = { aims: false, mindsDrops: false };
const SKILLED: Habits = { aims: true, mindsDrops: true };

/** Rules 1 have only the skilled bot. */
export const createBricksBot = (game: BricksGame, choice?: { skill: string }): CommandSource =>
  botWith(choice?.skill === 'sloppy' && game.rules.pace ? PLAIN : SKILLED, game);

export function botWith({ aims, mindsDrops }: Habits, game: BricksGame): CommandSource {
  const random = new Random(game.seed);
  let plan: { id: number; x: number; offset: number } | undefined;
  let heldTicks = 0;

  function paddleXFor({ ball, x, ticks }: Landing): number {
    if (ball.direction.y > 0 || ticks > AIM_TICKS) {
      plan = undefined;
      return x;
    }
    if (plan?.id !== ball.id || Math.abs(plan.x - x) > ball.radius) {
      plan = {
        id: ball.id,
        x,
        offset: (aims ? bestOffset : anyOffset)(game.field, ball, x, () => random.next()),
      };
    }
    return x - plan.offset;
  }

  return () => {
    const { paddle, balls } = game;
    heldTicks = balls.some((ball) => ball.held) ? heldTicks + 1 : 0;
    const [due] = balls
      .filter((ball) => !ball.held && ball.y > paddle.y)
      .map((ball) => landingOf(ball, paddle.top, TURN_Y))
      .filter(({ x, ticks }) => Math.abs(x - paddle.x) - paddle.width / 2 <= (ticks + 2) * HAND_SPEED)
      .sort((a, b) => a.ticks - b.ticks);
    const paddleX = due ? paddleXFor(due) : paddle.x;
    const detour = mindsDrops ? detourForDrop(game, paddleX, due?.ticks ?? Infinity) : undefined;
    const target = (aims ? beamTarget(game.field) : undefined) ?? detour ?? paddleX;
    return {
      pointerX: approach(paddle.x, target, HAND_SPEED),
      fire: heldTicks > SERVE_TICKS,
      use:
        mindsDrops &&
        game.hasSplit &&
        balls.some((ball) => !ball.held && ball.direction.y > 0 && ball.y > TURN_Y),
    };
  };
}

/** Where to go for a good drop or from a bad one, if there is time to be at `paddleX` in `ticksToBall`. */
function detourForDrop({ paddle, drops, field, rules }: BricksGame, paddleX: number, ticksToBall: number) {
  const ticksTo = (drop: Drop): number => (drop.bottom - paddle.top) / perTick(rules.drop.fallSpeed);
  const hasTime = (x: number, ticks: number): boolean =>
    Math.max(ticks, 0) + Math.abs(x - paddleX) / HAND_SPEED + SETTLE_TICKS < ticksToBall;
  const near = drops.filter((drop) => drop.top >= paddle.bottom).sort((a, b) => a.y - b.y);
  const threats = near.filter((drop) => field.worthOf(drop.variant) === 'bad' && ticksTo(drop) < DODGE_TICKS);
  const clearance = (paddle.width + rules.drop.width) / 2 + 2;
  const isSafe = (x: number): boolean => threats.every((drop) => Math.abs(drop.x - x) >= clearance - 1);

  const prize = near.find(
    (drop) => field.worthOf(drop.variant) === 'good' && hasTime(drop.x, ticksTo(drop)) && isSafe(drop.x),
  );
  if (prize) return prize.x;
  if (isSafe(paddleX)) return undefined;
  return threats
    .flatMap((drop) => [drop.x - clearance, drop.x + clearance])
    .filter(
      (x) => Math.abs(x - PAGE_WIDTH / 2) <= (PAGE_WIDTH - paddle.width) / 2 && isSafe(x) && hasTime(x, 0),
    )
    .sort((a, b) => Math.abs(a - paddle.x) - Math.abs(b - paddle.x))[0];
}
