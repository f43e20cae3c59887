// At each launch the bot tries plans on copies of the game, a few launches deep, and follows the best with commands.
import type { CommandSource } from '../../../engine/sim/game.ts';
import type { ClimbGame } from '../climb-game.ts';
import type { Hopper } from '../hopper.ts';
import { pilot } from './pilot.ts';
import { Trial } from './trial.ts';

/** How many launches ahead a route must be safe. */
const DEPTH = 3;
/** The most trials that one decision may look at, so that a hopeless one still ends soon. */
const PATIENCE = 400;

export function searchingBot(game: ClimbGame, hopper: Hopper): CommandSource {
  let current: Trial | undefined;
  return () => {
    if (!current || game.tick >= current.game.tick) {
      // Unless play went otherwise, what was searched before still holds, and a decision costs one new trial.
      const now = current?.foretold(game, hopper) ? current : Trial.startingFrom(game, hopper);
      current = safestSequel(now);
    }
    return pilot(game, hopper, current?.plan ?? {});
  };
}

function safestSequel(now: Trial): Trial | undefined {
  let patience = PATIENCE;
  const findSafe = (from: Trial, depth: number): Trial | undefined => {
    for (const trial of from.sequels()) {
      if (patience-- <= 0) return undefined;
      if (trial.isUnharmed && (depth === 1 || findSafe(trial, depth - 1))) return trial;
    }
    return undefined;
  };
  const [best] = now.sequels();
  return findSafe(now, DEPTH) ?? best;
}
