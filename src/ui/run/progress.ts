import type { Game, GameEvent } from '../../engine/sim/game.ts';
import { isDone } from '../../entities/progress/missions.ts';
import { RunTally } from '../../entities/progress/run-tally.ts';
import type { App } from '../app.ts';
import { looksOf } from '../screens/progress/looks.ts';

export interface ProgressTracker {
  /** Call after each tick. */
  observe(events: readonly GameEvent[]): void;
  /** Adds the run to the save, once, and returns its news. */
  finish(): string[];
}

const unfinished = new WeakMap<Game, RunTally>();

/** What the run on show has done that is not in the save yet. */
export const liveTally = ({ scene }: App): RunTally | undefined => scene.game && unfinished.get(scene.game);

/** Call before the game's first tick. Nothing is saved until `finish`. */
export function trackProgress(app: App, game: Game, { daily }: { daily?: string }): ProgressTracker {
  const tally = new RunTally(app.save.value, game, daily);
  unfinished.set(game, tally);
  return {
    observe: (events) => tally.observe(events),
    finish() {
      if (!unfinished.delete(game)) return [];
      const before = app.save.value;
      app.save.update((save) => tally.addTo(save));
      const after = app.save.value;
      const wasLocked = looksOf(before).map(({ isLocked }) => isLocked);
      const looks = looksOf(after).filter(({ isLocked }, index) => wasLocked[index] && !isLocked);
      const done = [...tally.missions.keys()].filter((one) => isDone(after, one) && !isDone(before, one));
      // Looks first: they are the rarer news, and a screen may have room for only some.
      return [...looks.map(({ title }) => `New look: ${title}!`), ...done.map(({ text }) => `Done: ${text}`)];
    },
  };
}
