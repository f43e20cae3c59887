// A stand-in for a casual player. It tries nothing out, reacts late, and misjudges both jumps and shots.
import type { Command } from '../../../engine/sim/command.ts';
import type { CommandSource } from '../../../engine/sim/game.ts';
import { Random } from '../../../engine/sim/random.ts';
import { wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { normalise, subtract } from '../../../engine/sim/vec.ts';
import type { ClimbGame } from '../climb-game.ts';
import type { Hopper } from '../hopper.ts';
import { chooseStar, daringTargets } from './daring.ts';
import { Hand, misjudge, SLOPPY_HAND, type HandSkill } from './hand.ts';
import { findThreat, listTargets, ticksUntil, type Target } from './targets.ts';

/** The standard deviation of each part of a unit aim. */
const AIM_ERROR = 0.25;
/** It goes only for what it could reach at this share of its top speed. */
const CAUTION = 0.8;

export interface Style {
  readonly hand: HandSkill;
  /** It goes out of its way for stars, and stomps monsters in place of shooting them. */
  readonly isDaring: boolean;
}

const SLOPPY: Style = { hand: SLOPPY_HAND, isDaring: false };

export function sloppyBot(game: ClimbGame, hopper: Hopper, style = SLOPPY): CommandSource {
  // A random stream that differs from the game's and from the other player's.
  const random = new Random(~game.seed + hopper.player);
  const hand = new Hand(hopper, style.hand);
  let target: Target | undefined;
  let misjudgement = 0;
  let lastRiseLeft = 0;

  return () => {
    // Like a person, it allows for the steering that it has already decided on, though not for the wind.
    const x = hand.expectedX();
    const wasLaunched = hopper.riseLeft > lastRiseLeft;
    lastRiseLeft = hopper.riseLeft;
    if (
      wasLaunched ||
      !target ||
      target.entity.gone ||
      (hopper.state === 'falling' && hopper.bottom < target.feet)
    ) {
      target = chooseTarget(game, hopper, x, style);
      misjudgement = misjudge(random, style.hand.placeError);
    }
    const goal = (style.isDaring && target && chooseStar(game, hopper, x, target)) || target?.entity;
    const command: Command = { steer: goal ? hand.steerToward(x, goal.x + misjudgement) : 0 };
    const threat = style.isDaring ? undefined : findThreat(game, hopper);
    if (threat) {
      const aim = normalise(subtract(threat, hopper));
      command.fire = true;
      command.aim = { x: aim.x + misjudge(random, AIM_ERROR), y: aim.y + misjudge(random, AIM_ERROR) };
    }
    return hand.delay(command);
  };
}

/** The most promising target that looks within reach from `x`. It never turns back for an item. */
function chooseTarget(
  game: ClimbGame,
  hopper: Hopper,
  x: number,
  { hand, isDaring }: Style,
): Target | undefined {
  const { steerSpeed } = hopper.rules;
  const { jump } = hopper.motion;
  // High on a boost, there is nothing to see yet.
  if (hopper.boost && hopper.riseLeft > jump.height) return undefined;
  return (isDaring ? daringTargets : listTargets)(game, hopper).find(({ entity, feet }) => {
    if (entity.kind === 'item' && entity.top < hopper.bottom && hopper.state === 'rising') return false;
    const way = Math.abs(wrappedOffset(x, entity.x, PAGE_WIDTH)) - entity.width / 2;
    return way <= Math.max(0, ticksUntil(hopper, feet) - hand.delayTicks) * steerSpeed * CAUTION;
  });
}
