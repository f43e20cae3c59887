import type { Store } from '../../engine/host/store.ts';
import type { Stores } from '../../engine/host/stores.ts';
import { writingReplay } from '../../engine/replay/replay-text.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import { finish, type Chore } from '../../engine/sim/chore.ts';
import { ONLINE_FORMAT, withUnsent } from '../../entities/progress/online.ts';
import { withOutcome, type RunOutcome } from '../../entities/progress/outcome.ts';
import { REPLAYS_FORMAT, withReplay } from '../../entities/progress/replays.ts';
import { SAVE_FORMAT, type Save } from '../../entities/progress/save.ts';
import { planOf, type UnfinishedRun } from '../../entities/progress/unfinished-run.ts';
import { Checkpoints } from './checkpoints.ts';

/** Moves runs from the checkpoint into the records. A checkpoint goes only once its run is safe there. */
export class RunKeeper {
  readonly save: Store<Save>;
  readonly checkpoints: Checkpoints;

  constructor(private readonly stores: Stores) {
    this.save = stores.of(SAVE_FORMAT);
    this.checkpoints = new Checkpoints(stores);
  }

  /** False where it did not fit, and so is worth keeping elsewhere until there is room. */
  enter(id: string, outcome: RunOutcome, replay?: Replay): boolean {
    const isSaved = this.save.update((save) => withOutcome(save, id, outcome));
    // The replay comes second, so that it never takes the room that the score needs.
    if (replay) finish(this.shelving(outcome, replay));
    return isSaved || this.save.problem !== 'full';
  }

  /** Keeps the replay of a run that has been entered, also for the server if the player has joined one. */
  *shelving(outcome: RunOutcome, replay: Replay): Chore {
    if (!replay.recording || !outcome.ranked) return;
    const kept = { score: replay.score, text: yield* writingReplay(replay) };
    yield;
    this.stores
      .of(REPLAYS_FORMAT)
      .update((shelf) => withReplay(shelf, outcome.table, kept, outcome.daily?.day));
    const account = this.stores.of(ONLINE_FORMAT);
    if (account.value.player)
      account.update((held) => withUnsent(held, { replay: kept.text, score: kept.score }));
  }

  /** Enters the stored run, and empties its place. False where its score has nowhere else to go yet. */
  retire(run: UnfinishedRun): boolean {
    const { checkpoints } = this;
    // Whoever took its place has entered it.
    if (!checkpoints.holds(run)) return true;
    const replay = checkpoints.tryRead(run)?.replay;
    checkpoints.removeChunks();
    if (run.outcome && !this.enter(planOf(run).id, run.outcome, replay)) return false;
    checkpoints.replace(null);
    return true;
  }
}
