import { writeReplay } from '../../engine/replay/replay-text.ts';
import { Recorder, type Replay } from '../../engine/replay/replay.ts';
import type { Command } from '../../engine/sim/command.ts';
import type { Game, GameEvent } from '../../engine/sim/game.ts';
import { secondsToTicks } from '../../engine/sim/units.ts';
import type { Filing } from '../../entities/progress/run-tally.ts';
import { tableOf } from '../../entities/progress/totals.ts';
import type { App } from '../shell/app.ts';
import { trackProgress } from './progress.ts';
import { recordResult, type RunResult } from './result.ts';
import type { RunSetup } from './run.ts';
import { unfinished } from './unfinished.ts';

export interface Occasion extends Filing {
  /** The run to race, as a ghost. */
  readonly rival?: Replay;
}

export type LoggedGame = Game & { readonly rules: { readonly version: number } };

const CHECKPOINT_TICKS = secondsToTicks(2);
/** A checkpoint costs more the longer the run, so they thin out to this share of its length. */
const CHECKPOINT_SHARE = 0.02;

/** Everything that is kept of one run: its commands, its checkpoints, its score and its missions. */
export class RunLog<Played extends LoggedGame> {
  /** The table of scores that it belongs in. */
  readonly table: string;
  private readonly recorder: Recorder;
  private readonly progress;
  private readonly rivalText: string | undefined;
  private checkpointTick = 0;

  constructor(
    private readonly app: App,
    readonly game: Played,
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

  /** Call after each step. */
  readonly note = (command: Command, events: readonly GameEvent[]): void => {
    this.recorder.record(command);
    this.progress.observe(events);
  };

  /** `note` for live play, which also keeps the checkpoint up to date while the run counts. */
  readonly stepped: Required<RunSetup<GameEvent>>['stepped'] = ([command = {}], events, counts) => {
    const { tick } = this.game;
    this.note(command, events);
    if (!counts) this.dropCheckpoint();
    else if (tick - this.checkpointTick >= Math.max(CHECKPOINT_TICKS, tick * CHECKPOINT_SHARE))
      this.checkpoint();
  };

  /** Stores the run so far, for a reload to carry on from. */
  readonly checkpoint = (): void => {
    const { at, game, replay, rivalText: rival, occasion } = this;
    this.checkpointTick = game.tick;
    if (!replay) {
      this.dropCheckpoint();
      return;
    }
    const { daily, isSlow } = occasion;
    const run = { at, mode: game.mode, seed: game.seed, text: writeReplay(replay), rival, daily, isSlow };
    unfinished.update((slot) => ({ ...slot, run }));
  };

  /** Enters the run in the records, whether it was lost or left. */
  readonly close = (counts: boolean): RunResult => {
    const { app, game, table, at } = this;
    this.dropCheckpoint();
    const result = recordResult(app.save, table, game, counts, at);
    return counts ? { ...result, news: this.progress.finish() } : result;
  };

  private dropCheckpoint(): void {
    if (unfinished.value.run?.at !== this.at) return;
    // Another tab may have put its own run there since.
    unfinished.update((slot) => (slot.run?.at === this.at ? { ...slot, run: null } : slot));
  }
}
