import type { Game, GameEvent } from '../../engine/sim/game.ts';
import { TICKS_PER_SECOND } from '../../engine/sim/units.ts';
import { streakOf, withDailyRun } from './daily.ts';
import { Meter, type Facts } from './measure.ts';
import type { Mission } from './mission-table.ts';
import { activeMissions, withMissionRun } from './missions.ts';
import type { Save } from './save.ts';
import { isContest, tableOf, TOTALS, withRecent, withTotal, type Table, type Total } from './totals.ts';

type Played = Pick<Game, 'mode' | 'score' | 'tick'>;

/** Where a run belongs in the records. */
export interface Filing {
  /** The day whose course it is on. */
  readonly daily?: string;
  /** The slower game has tables of its own. It still advances missions and the streak. */
  readonly isSlow?: boolean;
}

/** What one run adds to the save. Make it before the run's first tick. */
export class RunTally {
  /** The active missions that this run can advance. */
  readonly missions: ReadonlyMap<Mission, Meter>;
  private readonly totals: ReadonlyMap<Total, Meter>;
  private readonly meters: readonly Meter[];
  private readonly table: Table | undefined;
  private readonly filing: Filing;
  private readonly facts: () => Facts;

  constructor(save: Save, game: Played, filing: Filing = {}) {
    const { daily: day, isSlow } = filing;
    const modes = day ? ['daily', game.mode] : [game.mode];
    const contest = day ? 'daily' : game.mode;
    const carriedScore = game.score;
    const streak = day ? streakOf(withDailyRun(save, day, 0), day) : 0;
    this.filing = filing;
    this.table = isContest(contest) ? tableOf(contest, isSlow) : undefined;
    this.facts = () => ({
      score: game.score - carriedScore,
      seconds: Math.round(game.tick / TICKS_PER_SECOND),
      runs: 1,
      streak,
    });
    const missions = activeMissions(save).filter(({ mode }) => modes.includes(mode));
    const totals: readonly Total[] = isContest(contest) ? TOTALS[contest] : [];
    this.missions = new Map(missions.map((mission) => [mission, new Meter(mission, this.facts)]));
    this.totals = new Map(totals.map((total) => [total, new Meter(total, this.facts)]));
    this.meters = [...this.missions.values(), ...this.totals.values()];
  }

  /** Call after each tick. */
  observe(events: readonly GameEvent[]): void {
    for (const event of events) for (const meter of this.meters) meter.see(event);
  }

  /** Adds the finished run to `save`, which may be newer than the one that it began with. */
  addTo(save: Save): Save {
    const { table } = this;
    const { daily: day, isSlow } = this.filing;
    const { score } = this.facts();
    if (!table || score <= 0) return save;
    save = withRecent(save, table, score);
    for (const [{ id }, { value }] of this.totals) save = withTotal(save, table, id, value);
    for (const [mission, { value }] of this.missions) save = withMissionRun(save, mission, value);
    return day ? withDailyRun(save, day, isSlow ? 0 : score) : save;
  }
}
