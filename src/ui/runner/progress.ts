import type { Game, GameEvent } from '../../engine/sim/game.ts';
import { RunTally, type Filing } from '../../entities/progress/run-tally.ts';
import type { App } from '../shell/app.ts';
import { newsBetween } from '../screens/progress/news.ts';

export interface ProgressTracker {
  /** Call after each tick. */
  observe(events: readonly GameEvent[]): void;
  /** Adds the run to the save, once, and returns its news. */
  finish(): string[];
}

const unfinished = new WeakMap<Game, RunTally>();

/** What the run on show has done that is not in the save yet. */
export const liveTally = ({ scene }: App): RunTally | undefined => scene.game && unfinished.get(scene.game);

/** Call after the last run's `finish`, and before the game's first tick. Nothing is saved until `finish`. */
export function trackProgress(app: App, game: Game, filing: Filing): ProgressTracker {
  const tally = new RunTally(app.save.value, game, filing);
  unfinished.set(game, tally);
  return {
    observe: (events) => tally.observe(events),
    finish() {
      if (!unfinished.delete(game)) return [];
      // What another tab has won meanwhile is not this run's news.
      let before = app.save.value;
      app.save.update((save) => tally.addTo((before = save)));
      return newsBetween(before, app.save.value, filing.daily);
    },
  };
}
