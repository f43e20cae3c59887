import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import words from '../../../assets/text/en/missions.json';
import { CHAPTER_NAMES } from '../../../src/entities/climb/kinds.ts';
import { MISSIONS, TRACKS } from '../../../src/entities/progress/mission-table.ts';
import {
  activeMissions,
  doneCount,
  progressOf,
  missionsOf,
  withMissionRun,
} from '../../../src/entities/progress/missions.ts';
import { SAVE_FORMAT } from '../../../src/entities/progress/save.ts';
import version1 from '../../fixtures/save-v1.json';
import { after, EMPTY, missionNamed, withOnly } from './runs.ts';

const LANDED = { type: 'landed', variant: 'normal' };
const KILLED = { type: 'monster-killed', variant: 'blot', by: 'bullet' };
const STOMPED = { ...KILLED, by: 'stomp' };

const RELEASED_IDS =
  `first-climb springs first-monster hat meadow first-wall first-daily stomps ferries unhurt first-level
  trampolines sky sure-feet classic-climb keepy-up shield hunter peaceful daily-streak jetpacks moths crab night rally
  long-way snapper classic-unhurt dry-feet space ufo rocket untouchable guardians summit`.split(/\s+/);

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
    expect(after(EMPTY, [200_000], { mode: 'classic' }).missionsDone).toEqual(['classic-start']);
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
  it('are 100, each with an id of its own', () => {
    expect(MISSIONS.length).toBe(100);
    expect(new Set(MISSIONS.map(({ id }) => id)).size).toBe(MISSIONS.length);
  });

  it.each(TRACKS)(
    'of %s come three at a time and stay until done, in whatever order they are done',
    (track) => {
      const { length } = missionsOf(track);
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
        { seed: 1, numRuns: 10 },
      );
    },
  );

  it('still count every one that version 1 could have finished', () => {
    const save = SAVE_FORMAT.read({ ...version1, missionsDone: RELEASED_IDS });
    expect(doneCount(save)).toBe(RELEASED_IDS.length);
    const offered = TRACKS.flatMap((track) => activeMissions(save, track));
    expect(offered.filter(({ id }) => RELEASED_IDS.includes(id))).toEqual([]);
  });

  it('each have words of their own, short enough for a row', () => {
    const goals = MISSIONS.map(({ id }) => words[`goal.${id}`]);
    expect(new Set(goals).size).toBe(MISSIONS.length);
    expect(goals.filter((text) => !(text?.length <= 34))).toEqual([]);
  });

  it('name their goal in their words', () => {
    const isNamed = ({ id, goal }) =>
      words[`goal.${id}`].replace('twice', '2').includes(goal.toLocaleString('en'));
    expect(MISSIONS.filter((mission) => mission.goal > 1 && !isNamed(mission))).toEqual([]);
  });

  it('of Arcade visit every world', () => {
    expect(new Set(MISSIONS.flatMap(({ world }) => world ?? []))).toEqual(new Set(CHAPTER_NAMES));
  });
});
