import { describe, expect, it } from 'vitest';
import { BREAKTHROUGH_MODE } from '../../../src/entities/breakthrough/mode.ts';
import { featsOf, isFound, nextStart, starsEver } from '../../../src/entities/breakthrough/progress.ts';
import { BREAKTHROUGH_2 as RULES } from '../../../src/entities/breakthrough/rules/v2/breakthrough.ts';
import { mergeSaves } from '../../../src/entities/progress/backup/merge-save.ts';
import { activeMissions } from '../../../src/entities/progress/missions.ts';
import { SAVE_FORMAT, withFeats, withPicks } from '../../../src/entities/progress/save.ts';
import { withTotal } from '../../../src/entities/progress/totals.ts';
import { Stores } from '../../../src/engine/host/stores.ts';
import { Runner } from '../../../src/ui/runner/runner.ts';
import { FakeStorage, play } from '../../support/device.ts';
import version2 from '../../fixtures/save-v2.json';

const EMPTY = SAVE_FORMAT.empty;
const withStars = (stars, table = 'breakthrough-2', save = EMPTY) =>
  withTotal(withTotal(save, table, 'runs', 20), table, 'stars', stars);
const afterWinning = (year, save = EMPTY) =>
  withFeats(save, featsOf({ perks: [], guardiansBeaten: [], hasWon: true, year }));

describe('the next run', () => {
  it('is the first year, with the plain kit and nothing unlocked, for a new player', () => {
    expect(nextStart(RULES, EMPTY)).toEqual({ year: 1, kit: 'pencil-case', unlocked: 0 });
    expect(activeMissions(EMPTY, 'breakthrough')).toHaveLength(3);
  });

  it('has each step that the stars of both speeds have opened', () => {
    const { stars } = RULES.unlocks[1];
    const steps = (slow) =>
      nextStart(RULES, withStars(slow, 'breakthrough-2-slow', withStars(stars - 5))).unlocked;
    expect([steps(4), steps(5)]).toEqual([1, 2]);
  });

  it('has at most a step for each run, and one more for each win', () => {
    const after = (totals) =>
      nextStart(RULES, { ...EMPTY, totals: { 'breakthrough-2': { stars: 1e9, ...totals } } }).unlocked;
    expect([after({ runs: 1 }), after({ runs: 3, wins: 2 }), after({ runs: 99 })]).toEqual([
      1,
      5,
      RULES.unlocks.length,
    ]);
  });

  it('takes a picked kit only once it is open', () => {
    const { stars, kit } = RULES.unlocks.find((step) => step.kit);
    const kitWith = (stars) => nextStart(RULES, withPicks(withStars(stars), { kit })).kit;
    expect([kitWith(stars - 1), kitWith(stars)]).toEqual(['pencil-case', kit]);
  });

  it('moves on a year with each win, up to the eighth, unless an earlier one is picked', () => {
    const saves = [
      afterWinning(1),
      afterWinning(1, afterWinning(3)),
      afterWinning(8),
      withPicks(afterWinning(3), { year: 2 }),
    ];
    expect(saves.map((save) => nextStart(RULES, save).year)).toEqual([2, 4, 8, 2]);
  });
});

describe('a run', () => {
  function played(request) {
    const storage = new FakeStorage();
    const stores = new Stores(() => storage, {});
    const environment = { now: () => 1, today: () => '2027-01-01', randomSeed: () => 3 };
    const session = new Runner({ stores, environment }).start(BREAKTHROUGH_MODE, {
      mode: 'breakthrough',
      ...request,
    });
    while (session.game.perks.length === 0 && !session.result) play(session, 500);
    return { session, save: session.close().after };
  }

  it('starts from what has been earned, and enters its stars and finds', () => {
    const { session, save } = played({});
    expect(session.replay.start).toEqual({ year: 1, kit: 'pencil-case', unlocked: 0 });
    expect(session.game.starsCaught).toBeGreaterThan(0);
    expect([starsEver(save), isFound(save, session.game.perks[0]), Object.keys(save.scores)]).toEqual([
      session.game.starsCaught,
      true,
      ['breakthrough-2'],
    ]);
    expect(save.missionsDone).toContain('first-wall');
  });

  it('of rules 1 keeps to its own table, and leaves the save at version 1', () => {
    const { save } = played({ rules: 1 });
    expect([Object.keys(save.scores), save.version]).toEqual([['breakthrough'], 1]);
  });
});

describe('version 2 of the save', () => {
  const save = SAVE_FORMAT.read(version2);

  it('opens whole', () => {
    expect(save).toEqual(version2);
    expect([nextStart(RULES, save).year, isFound(save, 'crab'), starsEver(save)]).toEqual([2, true, 1250]);
  });

  it('keeps its feats through an import, either way', () => {
    const other = afterWinning(1);
    for (const merged of [
      mergeSaves(save, EMPTY),
      mergeSaves(EMPTY, save),
      mergeSaves(save, other),
      mergeSaves(other, save),
    ])
      expect(merged).toMatchObject({ version: 2, feats: version2.feats, picks: version2.picks });
  });
});
