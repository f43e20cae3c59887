import { writeReplay } from '../../../engine/replay/replay-text.ts';
import { Recorder, type Replay } from '../../../engine/replay/replay.ts';
import type { Command } from '../../../engine/sim/command.ts';
import { secondsToTicks } from '../../../engine/sim/units.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import type { ClimbEvent } from '../../../entities/climb/events.ts';
import { withReplay } from '../../../entities/progress/replays.ts';
import type { Filing } from '../../../entities/progress/run-tally.ts';
import { tableOf } from '../../../entities/progress/totals.ts';
import type { App } from '../../app.ts';
import { trackProgress } from '../progress.ts';
import { recordResult, type RunResult } from '../result.ts';
import { replayShelf } from './replay-shelf.ts';
import { unfinished } from './unfinished.ts';

export interface Occasion extends Filing {
  /** The run to race, as a ghost. */
  readonly rival?: Replay;
}

const CHECKPOINT_TICKS = secondsToTicks(2);
/** A checkpoint costs more the longer the run, so they thin out to this share of its length. */
const CHECKPOINT_SHARE = 0.02;

/** Everything that is kept of one climb: its replay, its checkpoints, its score and its missions. */
export class ClimbLog {
  /** The table of scores that it belongs in. */
  readonly table: string;
  private readonly recorder: Recorder;
  private readonly progress;
  private readonly rivalText: string | undefined;
  private checkpointTick = 0;

  constructor(
    private readonly app: App,
    readonly game: ClimbGame,
    readonly occasion: Occasion,
    private readonly at = Date.now(),
  ) {
    this.table = tableOf(occasion.daily ? 'daily' : game.mode, occasion.isSlow);
    this.recorder = new Recorder(game, game.rules.version);
    this.progress = trackProgress(app, game, occasion);
    this.rivalText = occasion.rival && writeReplay(occasion.rival);
  }

  get replay(): Replay | undefined {
    return this.recorder.replay;
  }

  get isCheckpointDue(): boolean {
    const { tick } = this.game;
    return tick - this.checkpointTick >= Math.max(CHECKPOINT_TICKS, tick * CHECKPOINT_SHARE);
  }

  /** Call after each step. */
  note(command: Command, events: readonly ClimbEvent[]): void {
    this.recorder.record(command);
    this.progress.observe(events);
  }

  /** Stores the run so far, for a reload to carry on from. */
  checkpoint(): void {
    const { at, game, replay, rivalText: rival, occasion } = this;
    this.checkpointTick = game.tick;
    if (!replay) return this.dropCheckpoint();
    const run = {
      at,
      mode: game.mode,
      seed: game.seed,
      text: writeReplay(replay),
      rival,
      daily: occasion.daily,
      isSlow: occasion.isSlow,
    };
    unfinished.update((slot) => ({ ...slot, run }));
  }

  dropCheckpoint(): void {
    if (unfinished.value.run?.at !== this.at) return;
    // Another tab may have put its own run there since.
    unfinished.update((slot) => (slot.run?.at === this.at ? { ...slot, run: null } : slot));
  }

  /** Enters the run in the records, whether it was lost or left. */
  close(counts: boolean): RunResult {
    const { app, game, replay, table, at } = this;
    this.dropCheckpoint();
    const result = recordResult(app.save, table, game, counts, at);
    if (!counts) return result;
    if (replay)
      replayShelf.update((shelf) =>
        withReplay(shelf, table, { score: game.score, text: writeReplay(replay) }),
      );
    return { ...result, news: this.progress.finish() };
  }
}
