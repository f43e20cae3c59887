import type { Environment } from '../../engine/host/environment.ts';
import { inSlices } from '../../engine/host/slices.ts';
import type { Stores } from '../../engine/host/stores.ts';
import { stateCheck } from '../../engine/replay/recording.ts';
import { isOver, type Game } from '../../engine/sim/game.ts';
import { findVersion, unknownRules, type ModeRules } from '../../entities/mode.ts';
import { dailyRun, dailySeed } from '../../entities/progress/daily.ts';
import { enteredRun, isInTable } from '../../entities/progress/outcome.ts';
import type { RunPlan, RunRequest } from '../../entities/progress/run-plan.ts';
import { SETTINGS_FORMAT } from '../../entities/progress/settings.ts';
import { planOf, type UnfinishedRun, type UnfinishedSlot } from '../../entities/progress/unfinished-run.ts';
import { RunKeeper } from './run-keeper.ts';
import { Session } from './session.ts';
import { problem, Refusal } from '../../engine/sim/problem.ts';

export interface RunnerNeeds {
  readonly stores: Stores;
  readonly environment: Environment;
  /** Undefined for a mode that this release lacks. */
  readonly loadMode: (name: string) => Promise<{ readonly rules: ModeRules } | undefined>;
}

/** Calls `step` until it returns false. It may throw, to give up. */
export type Pacer = (step: () => boolean) => Promise<void>;

/** Starts and resumes runs of any mode, and sees to it that a stored run is never just overwritten. */
export class Runner {
  private readonly keeper: RunKeeper;

  constructor(private readonly needs: RunnerNeeds) {
    this.keeper = new RunKeeper(needs.stores);
  }

  get unfinished(): UnfinishedRun | null {
    return this.keeper.checkpoints.run;
  }

  /** The unfinished run in one piece, for a backup. */
  get backup(): UnfinishedSlot {
    return this.keeper.checkpoints.whole;
  }

  /** Await it before `start`. A run stored by version 1 must be played through to learn what it earned. */
  async prepare(): Promise<void> {
    const { run } = this.keeper.checkpoints;
    if (run && !run.outcome) this.keeper.retire(await this.withOutcome(run));
  }

  /** Unless it is the bot's, the new run takes the stored run's place, and that one enters the records. */
  start<Played extends Game>(rules: ModeRules<Played>, request: RunRequest, isBot = false): Session<Played> {
    const { keeper, needs } = this;
    const counts = !isBot && (request.follows?.counts ?? true);
    const stored = keeper.checkpoints.run;
    if (counts && stored) keeper.retire(stored);
    const plan = this.plan(rules, request);
    return new Session(keeper, needs.environment, { rules, plan, rival: request.rival, counts });
  }

  /** What Again and Restart ask for. After midnight, the Daily is the new day's. */
  again({ plan, rival }: Session): RunRequest {
    const { mode, rules, seed, start, daily, day, series, follows, isSeedFixed } = plan;
    const today = this.needs.environment.today();
    if (day !== undefined && day !== today) return dailyRun(today);
    return { mode, start, daily, series, follows, rival, ...(isSeedFixed && { rules, seed }) };
  }

  /**
   * The stored run, played up to where it stopped. Where its commands are gone or unsound, what it had earned
   * is entered and the answer is 'entered'. Throws if it has neither.
   */
  async resume(pacer: Pacer = inSlices): Promise<Session | 'entered' | undefined> {
    const { run } = this.keeper.checkpoints;
    if (!run) return undefined;
    const session = await this.playThrough(run, pacer);
    if (session instanceof Session) return session;
    if (!run.outcome) throw session;
    this.keeper.retire(run);
    return 'entered';
  }

  /** Gives up the stored run. Whatever it is known to have earned is entered. */
  forget(): void {
    const { run } = this.keeper.checkpoints;
    if (run) this.keeper.retire(run);
  }

  /** A backup's run waits to be resumed or, if another is waiting already, enters the records. */
  async import({ version, run }: UnfinishedSlot): Promise<void> {
    if (!run) return;
    const { keeper } = this;
    const { checkpoints } = keeper;
    const { id } = planOf(run);
    // Chunks belong to the storage that holds them.
    const theirs = { ...run, chunks: undefined };
    const { outcome } = await this.withOutcome(theirs);
    const [mine, entered] = [checkpoints.run, enteredRun(keeper.save.latest, id)];
    const gained = outcome?.gained ?? 0;
    // A save of version 1 may remember a finished run only by its place in the table.
    if ((entered && entered.gained >= gained) || (outcome && isInTable(keeper.save.value, outcome))) return;
    if (mine && planOf(mine).id === id && (mine.outcome?.gained ?? gained) >= gained) return;
    if (!mine) checkpoints.offer({ version, run: theirs });
    else if (outcome) keeper.enter(id, outcome, checkpoints.tryRead(theirs)?.replay);
  }

  private plan(mode: ModeRules, request: RunRequest): RunPlan {
    const { environment, stores } = this.needs;
    const { rules = 'newest', start, daily, series, follows } = request;
    const seed = request.seed ?? (daily === undefined ? undefined : dailySeed(daily));
    const version = findVersion(mode, rules);
    // A course that is named is the same for everyone, whatever they have earned.
    const earned = seed === undefined ? version?.earnedStart?.(this.keeper.save.value) : undefined;
    const at = follows?.at ?? environment.now();
    return {
      mode: request.mode,
      rules: rules === 'newest' ? (version?.version ?? 0) : rules,
      seed: seed ?? environment.randomSeed(),
      start: earned ? { ...start, ...earned } : start,
      daily,
      isSlow: request.isSlow ?? (follows ?? stores.of(SETTINGS_FORMAT).value).isSlow,
      id: environment.randomSeed().toString(36),
      at,
      day: daily === environment.today() ? daily : undefined,
      isSeedFixed: seed !== undefined,
      series,
      follows,
    };
  }

  private async withOutcome(run: UnfinishedRun): Promise<UnfinishedRun> {
    if (run.outcome) return run;
    const session = await this.playThrough(run, inSlices);
    return session instanceof Session ? { ...run, outcome: session.outcome } : run;
  }

  /** What is wrong with the run is returned. A mode that fails to load, or a pacer that gives up, throws. */
  private async playThrough(run: UnfinishedRun, pacer: Pacer): Promise<Session | Error> {
    const plan = planOf(run);
    const rules = (await this.needs.loadMode(plan.mode))?.rules;
    if (!rules) return unknownRules(plan);
    let session: Session;
    let recording;
    try {
      const { replay, rival } = this.keeper.checkpoints.read(run);
      recording = replay.recording;
      session = new Session(this.keeper, this.needs.environment, { rules, plan, rival, counts: true });
    } catch (error) {
      return error as Error;
    }
    const { game } = session;
    const { ticks = 0, logs = [], finalCheck } = recording ?? {};
    await pacer(() => {
      if (game.tick >= ticks || isOver(game)) return false;
      session.play(logs.map((log) => log.at(game.tick)));
      return true;
    });
    if (game.tick !== ticks || stateCheck(game) !== finalCheck) return new Refusal(problem('run.diverged'));
    session.continueFrom(run);
    return session;
  }
}
