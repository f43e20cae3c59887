// At each launch the bot tries plans on copies of the game, a few launches deep, and follows the best with commands.
import type { CommandSource } from '../../../engine/sim/game.ts';
import type { ClimbGame } from '../climb-game.ts';
import type { Hopper } from '../hopper.ts';
import { pilot } from './pilot.ts';
import { Trial } from './trial.ts';

/** How many launches ahead a route must be safe. */
const DEPTH = 3;
/** The most trials that one search may look at, so that a hopeless one still ends soon. */
const MAX_TRIALS = 1000;

export function searchingBot(game: ClimbGame, hopper: Hopper): CommandSource {
  let current: Trial | undefined;
  return () => {
    if (!current || game.tick >= current.game.tick) {
      // If play went as predicted, the earlier search still holds, and a decision costs one new trial.
      const now = current?.matches(game, hopper) ? current : Trial.startingFrom(game, hopper);
      current = safestSuccessor(now);
    }
    return pilot(game, hopper, current?.plan ?? {});
  };
}

function safestSuccessor(now: Trial): Trial | undefined {
  let trialsLeft = 0;
  const findSafe = (from: Trial, depth: number): Trial | undefined => {
    // Many routes lead to one landing, and a dead end need not be searched for each.
    const deadEnds = new Set<string>();
    for (const trial of from.successors()) {
      if (trialsLeft-- <= 0) return undefined;
      if (!trial.isUnharmed || deadEnds.has(trial.ending)) continue;
      if (depth === 1 || findSafe(trial, depth - 1)) return trial;
      deadEnds.add(trial.ending);
    }
    return undefined;
  };
  // A route that is safe for fewer launches still leaves time to find a way on.
  for (let depth = DEPTH; depth > 0; depth--) {
    trialsLeft = MAX_TRIALS;
    const safe = findSafe(now, depth);
    if (safe) return safe;
  }
  const [best] = now.successors();
  return best;
}
