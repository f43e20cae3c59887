// At each launch the bot tries plans on copies of the game, and then follows the best with commands.
import { isOver, type CommandSource } from '../../../engine/sim/game.ts';
import type { ClimbGame } from '../climb-game.ts';
import type { ClimbEvent } from '../events.ts';
import type { Hopper } from '../hopper.ts';
import { listOptions } from './options.ts';
import { pilot, type Plan } from './pilot.ts';

/** The height, in pixels, that the bot gives up to keep a heart. More than any boost gains. */
const HEART_WORTH = 10_000;

interface Trial {
  readonly plan: Plan;
  /** The height that the hopper's feet were bound for, less the worth of the hearts it lost. */
  readonly worth: number;
  readonly endTick: number;
}

export interface ClimbBotOptions {
  readonly skill?: 'skilled' | 'sloppy';
  readonly player?: number;
}

export function createClimbBot(game: ClimbGame, { player = 0 }: ClimbBotOptions = {}): CommandSource {
  let current: Trial | undefined;
  return () => {
    if (isOver(game)) return {};
    if (!current || game.tick >= current.endTick) current = bestTrial(game, player);
    return pilot(game, hopperOf(game, player), current?.plan ?? {});
  };
}

function bestTrial(game: ClimbGame, player: number): Trial | undefined {
  let best: Trial | undefined;
  for (const { plan, promise } of listOptions(game, hopperOf(game, player))) {
    // Most often the first plan works, so that a decision costs one rollout.
    if (best && best.worth >= promise) break;
    const trial = rollOut(game, player, plan);
    if (!best || trial.worth > best.worth) best = trial;
  }
  return best;
}

function rollOut(game: ClimbGame, player: number, plan: Plan): Trial {
  const copy = game.clone();
  const hopper = hopperOf(copy, player);
  let events: readonly ClimbEvent[];
  do events = copy.step(...copy.hoppers.map(() => pilot(copy, hopper, plan)));
  while (!events.some(endsPlan));
  const worth = hopper.bottom + hopper.riseLeft - (game.hearts - copy.hearts) * HEART_WORTH;
  return { plan, worth: isOver(copy) ? -Infinity : worth, endTick: copy.tick };
}

function endsPlan(event: ClimbEvent): boolean {
  if (event.type === 'monster-killed') return event.by === 'stomp';
  return ['landed', 'item-taken', 'boost-ended', 'game-over'].includes(event.type);
}

function hopperOf({ hoppers }: ClimbGame, player: number): Hopper {
  const hopper = hoppers[player];
  if (!hopper) throw new Error('The bot needs a hopper to steer.');
  return hopper;
}
