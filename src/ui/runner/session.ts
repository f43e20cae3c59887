import type { Environment } from '../../engine/host/environment.ts';
import type { StoreProblem } from '../../engine/host/store.ts';
import { Playback } from '../../engine/replay/playback.ts';
import { Recorder } from '../../engine/replay/recording.ts';
import { specOf, type Replay } from '../../engine/replay/replay.ts';
import { finish, inTurn, type Chore } from '../../engine/sim/chore.ts';
import type { Command } from '../../engine/sim/command.ts';
import { isOver, type Game } from '../../engine/sim/game.ts';
import { secondsToTicks } from '../../engine/sim/units.ts';
import { findVersion, gameOf, type ModeRules } from '../../entities/mode.ts';
import { withOutcome, type RunOutcome } from '../../entities/progress/outcome.ts';
import type { RunPlan } from '../../entities/progress/run-plan.ts';
import { RunTally } from '../../entities/progress/run-tally.ts';
import type { Save } from '../../entities/progress/save.ts';
import { planOf, type UnfinishedRun } from '../../entities/progress/unfinished-run.ts';
import type { RunKeeper } from './run-keeper.ts';

const CHECKPOINT_TICKS = secondsToTicks(2);

const atOnce = (work: () => void): void => work();

export interface SessionSetup<Played extends Game> {
  readonly rules: ModeRules<Played>;
  readonly plan: RunPlan;
  readonly rival?: Replay;
  /** False for a run by the bot, which is neither stored nor entered. */
  readonly counts: boolean;
}

/** What a run that has ended did to the save. */
export interface RunResult {
  readonly outcome: RunOutcome;
  readonly before: Save;
  readonly after: Save;
}

/** One run of any mode, without a screen: it steps the game and its ghost, records, checkpoints and ends it. */
export class Session<Played extends Game = Game> {
  readonly game: Played;
  readonly plan: RunPlan;
  readonly rival: Replay | undefined;
  readonly ghost: Playback<Played> | undefined;
  counts: boolean;
  /** The most that the player has had at once. */
  mostHearts: number;
  /** Why a reload could not carry on from the last checkpoint. */
  problem: StoreProblem | 'too-long' | undefined;
  /** After a `suspend` with a problem: whether a reload would at least keep what the run has earned. */
  isScoreSafe = false;
  result: RunResult | undefined;
  private readonly rules: ModeRules<Played>;
  private readonly recorder: Recorder;
  private readonly tally: RunTally;
  /** The last checkpoint that this session wrote or began from. */
  private stored: { readonly stamp?: number; readonly tick: number; readonly isChunked: boolean } | undefined;
  private triedAtTick = 0;
  private shelving: Chore | undefined;

  constructor(
    private readonly keeper: RunKeeper,
    private readonly environment: Environment,
    { rules, plan, rival, counts }: SessionSetup<Played>,
  ) {
    this.rules = rules;
    this.plan = plan;
    this.rival = rival;
    this.counts = counts;
    this.game = gameOf(rules, plan);
    this.mostHearts = this.game.hearts;
    this.ghost = rival?.recording && new Playback(rival.recording, gameOf(rules, rival));
    this.recorder = new Recorder(this.game, rules.players);
    const { table = plan.mode, totals = rules.totals } = findVersion(rules, plan.rules) ?? {};
    this.tally = new RunTally(keeper.save.value, this.game, plan, { table, totals });
  }

  /** The run so far, valid until the next step. It has no recording once it is too long. */
  get replay(): Replay {
    return { ...specOf(this.plan), name: '', score: this.game.score, recording: this.recorder.recording };
  }

  get outcome(): RunOutcome {
    return this.tally.outcome(this.rules.credit(this.game, this.plan));
  }

  /** Plays one tick, and keeps what there is to keep. A checkpoint that falls due is handed to `schedule`. */
  step(commands: readonly Command[], schedule = atOnce): ReturnType<Played['step']> {
    const events = this.play(commands);
    if (isOver(this.game)) this.enter();
    else if (this.game.tick - this.triedAtTick >= CHECKPOINT_TICKS) {
      this.triedAtTick = this.game.tick;
      schedule(() => {
        if (!this.result) this.checkpoint(this.problem === undefined);
      });
    }
    return events;
  }

  /** Plays one tick, and stores nothing. */
  play(commands: readonly Command[]): ReturnType<Played['step']> {
    const events = this.game.step(...commands);
    this.ghost?.step();
    this.recorder.record(commands);
    this.tally.observe(events);
    this.mostHearts = Math.max(this.mostHearts, this.game.hearts);
    return events as ReturnType<Played['step']>;
  }

  /** Call once `play` has brought it to where `run` was stored. */
  continueFrom({ stamp, chunks }: UnfinishedRun): void {
    this.triedAtTick = this.game.tick;
    this.stored = { stamp, tick: this.game.tick, isChunked: chunks !== undefined };
  }

  /** Call when the player may not come back. Where the run can't be stored, its score is entered at once. */
  suspend(): void {
    if (this.result) this.close();
    if (!this.counts || this.result || (this.stored?.tick === this.game.tick && !this.problem)) return;
    this.checkpoint(true);
    if (this.problem === undefined) return;
    const { outcome, plan } = this;
    const isEntered = this.keeper.save.tryUpdate((save) => withOutcome(save, plan.id, outcome));
    this.isScoreSafe =
      isEntered || (this.keeper.checkpoints.run?.outcome?.gained === outcome.gained && this.holdsSlot);
  }

  /** A debug key has had a hand in it. */
  disqualify(): void {
    this.counts = false;
    if (this.holdsSlot) this.keeper.checkpoints.replace(null);
  }

  /** Enters the run in the records, whether it was won, lost or left. */
  close(): RunResult {
    const result = this.enter();
    if (this.shelving) finish(this.shelving);
    return result;
  }

  /** Once the run has ended: a step of removing its chunks and packing its replay. Tells if more are left. */
  shelveReplay(): boolean {
    return this.shelving?.next().done === false;
  }

  private enter(): RunResult {
    if (this.result) return this.result;
    const { keeper, outcome } = this;
    const before = keeper.save.latest;
    if (this.counts)
      this.shelving = inTurn(this.moveToRecords(outcome), keeper.shelving(outcome, this.replay));
    return (this.result = { outcome, before, after: keeper.save.value });
  }

  /** Returns what is left of clearing the checkpoint away. */
  private moveToRecords(outcome: RunOutcome): Chore | undefined {
    const { keeper, plan, holdsSlot } = this;
    let isEntered = keeper.enter(plan.id, outcome);
    if (!isEntered && holdsSlot) {
      keeper.checkpoints.removeChunks();
      isEntered = keeper.enter(plan.id, outcome);
    }
    if (!isEntered) this.checkpoint(false);
    return isEntered && holdsSlot ? keeper.checkpoints.vacate() : undefined;
  }

  /** Whether the stored run is this one, just as this session left it. */
  private get holdsSlot(): boolean {
    const { run } = this.keeper.checkpoints;
    return (
      run !== null &&
      this.stored !== undefined &&
      run.stamp === this.stored.stamp &&
      planOf(run).id === this.plan.id
    );
  }

  /** Without commands it stores what the run has earned, which takes little room. */
  private checkpoint(withCommands: boolean): void {
    const { keeper, game, replay, rival } = this;
    const { checkpoints } = keeper;
    this.triedAtTick = game.tick;
    if (!this.counts) return;
    const { holdsSlot } = this;
    const other = holdsSlot ? null : checkpoints.run;
    if (other && !keeper.retire(other)) {
      this.problem = 'full';
      return;
    }
    const run = { ...this.plan, outcome: this.outcome, stamp: this.environment.randomSeed() };
    const storedTicks = holdsSlot && this.stored?.isChunked ? this.stored.tick : 0;
    const isChunked = withCommands && checkpoints.write(run, { replay, rival }, storedTicks);
    const isStored = isChunked || checkpoints.replace(run);
    this.stored = { stamp: isStored ? run.stamp : this.stored?.stamp, tick: game.tick, isChunked };
    if (isChunked) this.problem = undefined;
    else this.problem = replay.recording ? checkpoints.problem : 'too-long';
  }
}
