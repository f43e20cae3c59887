import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MISSIONS } from '../../../src/entities/progress/mission-table.ts';
import {
  activeMissions,
  progressOf,
  trackOf,
  TRACKS,
  withMissionRun,
} from '../../../src/entities/progress/missions.ts';
import { after, EMPTY, missionNamed, withOnly } from './runs.ts';

const LANDED = { type: 'landed', variant: 'normal' };
const KILLED = { type: 'monster-killed', variant: 'blot', by: 'bullet' };
const STOMPED = { ...KILLED, by: 'stomp' };

const finish = (save, mission) => withMissionRun(save, mission, mission.goal);

function progressAfter(id, ...runs) {
  return progressOf(
    runs.reduce((save, script) => after(save, [1, ...script]), withOnly(id)),
    missionNamed(id),
  );
}

describe('a mission', () => {
  it('counts only the events that match in every field, over all runs if it says so', () => {
    expect(progressAfter('stomps', [STOMPED, KILLED, LANDED], [KILLED, STOMPED])).toBe(2);
  });

  it('otherwise keeps its best run', () => {
    expect(progressAfter('hunter', [KILLED, STOMPED, KILLED], [KILLED, KILLED])).toBe(3);
  });

  it('stops counting at its first `until`', () => {
    expect(progressAfter('unhurt', [5000, { type: 'hurt' }, 9000, { type: 'hurt' }, 20_000])).toBe(5000);
  });

  it('starts again at `resetBy`, and keeps the longest row', () => {
    expect(progressAfter('sure-feet', [LANDED, LANDED, { type: 'platform-broke' }, LANDED])).toBe(2);
  });

  it('advances only while active, and only in its mode', () => {
    expect(after(EMPTY, [200_000]).missionsDone).toEqual(['first-climb']);
    expect(after(EMPTY, [200_000], { mode: 'classic' }).missionsDone).toEqual([]);
    expect(progressAfter('first-daily', [200_000])).toBe(0);
  });

  it('can ask for a streak', () => {
    const progress = (...days) =>
      progressOf(
        days.reduce((save, day) => after(save, [1], { daily: `2027-01-0${day}` }), withOnly('daily-streak')),
        missionNamed('daily-streak'),
      );
    expect([progress(1, 1, 1), progress(1, 2, 4), progress(1, 2, 3)]).toEqual([1, 2, 3]);
  });
});

describe('the missions', () => {
  it('are at least 30, each with an id of its own', () => {
    expect(MISSIONS.length).toBeGreaterThanOrEqual(30);
    expect(new Set(MISSIONS.map(({ id }) => id)).size).toBe(MISSIONS.length);
  });

  it.each(TRACKS)(
    'of %s come three at a time and stay until done, in whatever order they are done',
    (track) => {
      const { length } = MISSIONS.filter(({ mode }) => trackOf(mode) === track);
      const picks = fc.array(fc.nat(2), { minLength: length, maxLength: length });
      fc.assert(
        fc.property(picks, (picks) => {
          let save = EMPTY;
          picks.forEach((pick, done) => {
            const active = activeMissions(save, track);
            expect(active).toHaveLength(Math.min(3, length - done));
            save = finish(save, active.splice(pick % active.length, 1)[0]);
            expect(activeMissions(save, track)).toEqual(expect.arrayContaining(active));
          });
          expect([activeMissions(save, track), save.missions]).toEqual([[], {}]);
        }),
        { seed: 1, numRuns: 50 },
      );
    },
  );

  const SIDE_MODES = ['daily', 'classic', 'bricks', 'breakthrough'];
  const pairs = SIDE_MODES.flatMap((one, index) => SIDE_MODES.slice(index).map((other) => [one, other]));

  it.each([SIDE_MODES, ...pairs].map((modes) => [modes]))('never hold up a player who shuns %j', (modes) => {
    const isLiked = ({ mode }) => !modes.includes(mode);
    let save = EMPTY;
    for (let next; (next = TRACKS.flatMap((track) => activeMissions(save, track)).find(isLiked));)
      save = finish(save, next);
    expect(save.missionsDone).toHaveLength(MISSIONS.filter(isLiked).length);
  });
});
