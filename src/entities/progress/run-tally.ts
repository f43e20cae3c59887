import type { Game, GameEvent } from '../../engine/sim/game.ts';
import { TICKS_PER_SECOND } from '../../engine/sim/units.ts';
import { streakOf, withDailyRun } from './daily.ts';
import { Meter, type Facts } from './measure.ts';
import type { Mission } from './mission-table.ts';
import { activeMissions, withMissionRun } from './missions.ts';
import type { Save } from './save.ts';
import { isTable, TOTALS, withRecent, withTotal, type Table, type Total } from './totals.ts';

type Played = Pick<Game, 'mode' | 'score' | 'tick'>;

/** Where a run belongs in the records. */
export interface Filing {
  /** The day whose course it is on. */
  readonly daily?: string;
  /** For a run that is kept apart from the others of its mode. It still advances the mode's missions. */
  readonly table?: Table;
}

/** What one run adds to the save. Make it before the run's first tick. */
export class RunTally {
  /** The active missions that this run can advance. */
  readonly missions: ReadonlyMap<Mission, Meter>;
  private readonly totals: ReadonlyMap<Total, Meter>;
  private readonly meters: readonly Meter[];
  private readonly table: Table | undefined;
  private readonly day: string | undefined;
  private readonly facts: () => Facts;

  constructor(save: Save, game: Played, { daily: day, table }: Filing = {}) {
    const modes = day ? ['daily', game.mode] : [game.mode];
    const name = table ?? (day ? 'daily' : game.mode);
    const carriedScore = game.score;
    const streak = day ? streakOf(withDailyRun(save, day, 0), day) : 0;
    this.day = day;
    this.table = isTable(name) ? name : undefined;
    this.facts = () => ({
      score: game.score - carriedScore,
      seconds: Math.round(game.tick / TICKS_PER_SECOND),
      runs: 1,
      streak,
    });
    const missions = activeMissions(save).filter(({ mode }) => modes.includes(mode));
    const totals: readonly Total[] = this.table ? TOTALS[this.table] : [];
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
    const { table, day } = this;
    const { score } = this.facts();
    if (!table || score <= 0) return save;
    save = withRecent(save, table, score);
    for (const [{ id }, { value }] of this.totals) save = withTotal(save, table, id, value);
    for (const [mission, { value }] of this.missions) save = withMissionRun(save, mission, value);
    return day ? withDailyRun(save, day, score) : save;
  }
}
