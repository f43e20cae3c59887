// The model of what a player has earned. It reads games' scores, and nothing that the runner works out.
import { expect } from 'vitest';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

/** A backup's totals are joined by their higher side, so those of the other device's table do not add up. */
export const FOREIGN_TABLE = 'classic-slow';
/** The one mission left open. It sums the points of every run of Arcade. */
export const SUMMING_MISSION = 'long-way';

export class Ledger {
  /** By id. A run must count for at least the points that it is `owed`, and for no more than its `most`. */
  runs = new Map();
  bests = {};

  open({ plan: { id, mode, rules, daily, isSlow, start, follows, series, day } }) {
    if (this.runs.has(id)) return this.runs.get(id);
    const name = ['breakthrough', 'bricks'].includes(mode) && rules > 1 ? `${mode}-2` : mode;
    const table = `${start?.twist ? 'daily-2' : daily ? 'daily' : name}${isSlow ? '-slow' : ''}`;
    const carried = start?.carried?.score ?? 0;
    const isRanked = !start?.carried || follows !== undefined;
    const run = { id, mode, table, day, daily, series, carried, isRanked, owed: 0, most: 0 };
    this.runs.set(id, run);
    return run;
  }

  /** Notes how far the session has come, and returns its points. */
  see(session) {
    const run = this.open(session);
    const points = run.mode === 'duel' ? 0 : session.game.score - run.carried;
    run.most = Math.max(run.most, points);
    return points;
  }

  owe(id, points) {
    const run = this.runs.get(id);
    run.owed = Math.max(run.owed, points);
  }

  checkBests({ scores }) {
    for (const [table, best] of Object.entries(this.bests))
      expect(scores[table]?.[0].score, `the best of ${table}`).toBeGreaterThanOrEqual(best);
    for (const [table, [{ score }]] of Object.entries(scores)) this.bests[table] = score;
  }

  /** Once every run has been left, and storage has room. */
  checkRecords(save) {
    const pointsOf = ({ id }) => save.entered?.find((run) => run.id === id)?.gained ?? 0;
    for (const run of this.runs.values()) {
      expect(pointsOf(run), `what ${run.table} was owed`).toBeGreaterThanOrEqual(run.owed);
      expect(pointsOf(run), `what ${run.table} reached`).toBeLessThanOrEqual(run.most);
      if (run.owed === 0) continue;
      if (run.isRanked)
        expect(save.scores[run.table][0].score).toBeGreaterThanOrEqual(run.carried + run.owed);
      if (run.table.startsWith('daily-2'))
        expect(save.dailyResults[run.daily].score).toBeGreaterThanOrEqual(run.owed);
      else if (run.day) expect(save.daily.days.map(({ day }) => day)).toContain(run.day);
    }
    const counted = [...this.runs.values()].filter((run) => pointsOf(run) > 0);
    for (const table of new Set([...counted.map((run) => run.table), ...Object.keys(save.totals)])) {
      if (table === FOREIGN_TABLE) continue;
      const points = counted.filter((run) => run.table === table).map(pointsOf);
      expect(save.totals[table].runs, `the runs of ${table}`).toBe(points.length);
      expect(ascending(save.recent[table]), `the recent scores of ${table}`).toEqual(ascending(points));
      if (!/^(breakthrough|daily-2)/.test(table)) expect(save.totals[table].score).toBe(sum(points));
    }
    const climbed = sum(counted.filter(({ mode }) => mode === 'arcade').map(pointsOf));
    expect(save.missions[SUMMING_MISSION] ?? 0, 'the mission').toBe(climbed);
  }
}
