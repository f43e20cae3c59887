import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readBackup, writeBackup } from '../../../../src/entities/progress/backup/backup-file.ts';
import { mergeProfiles } from '../../../../src/entities/progress/backup/merge.ts';
import { EMPTY_PROFILE } from '../../../../src/entities/progress/backup/profile.ts';
import { streakOf } from '../../../../src/entities/progress/daily.ts';
import { textOf } from '../../../../src/entities/progress/library.ts';
import { MISSIONS } from '../../../../src/entities/progress/mission-table.ts';
import { progressOf } from '../../../../src/entities/progress/missions.ts';
import { topScores } from '../../../../src/entities/progress/save.ts';
import { after, anyProfile, DEEDS, levelFile } from './profiles.ts';

const imported = (device, stores) =>
  mergeProfiles(device, readBackup(writeBackup({ exportedAt: 0, stores })).stores);
const forAnyTwo = (check) => fc.assert(fc.property(anyProfile, anyProfile, check), { seed: 7, numRuns: 150 });
const names = ({ library }) => library.sets.map(({ name }) => name);

describe('importing a backup', () => {
  it('gives an empty profile exactly what was exported', () =>
    forAnyTwo((exported) => void expect(imported(EMPTY_PROFILE, exported)).toEqual(exported)));

  it('changes nothing on the device that made it', () =>
    forAnyTwo((device) => void expect(imported(device, device)).toEqual(device)));

  it('changes nothing the second time', () =>
    forAnyTwo((device, backup) => {
      const once = imported(device, backup);
      expect(imported(once, backup)).toEqual(once);
    }));

  it("loses neither side's records, levels or unsaved draft", () =>
    forAnyTwo((device, backup) => {
      const { save, library, replays, draft } = imported(device, backup);
      const files = [...library.sets.map(textOf), draft.draft?.file];
      expect(new Set(library.sets.map(({ id }) => id)).size).toBe(library.sets.length);
      for (const side of [device, backup]) {
        const figures = (save, replays) => [
          ...topScores(side.save, 'classic').map((_, rank) => save.scores.classic[rank].score),
          ...Object.keys(side.save.stars).map((level) => save.stars[level]),
          ...Object.keys(side.save.totals).map((table) => save.totals[table].runs),
          ...Object.keys(side.replays.runs).map((table) => replays.runs[table].best.score),
          ...MISSIONS.map((mission) => progressOf(save, mission)),
          save.daily.bestStreak,
        ];
        const before = figures(side.save, side.replays);
        expect(figures(save, replays).filter((figure, index) => figure < before[index])).toEqual([]);
        expect(files).toEqual(expect.arrayContaining(side.library.sets.map(textOf)));
        if (side.draft.draft?.hasChanges) expect(files).toContain(side.draft.draft.file);
      }
    }));

  it('leaves the look that the player has chosen', () => {
    const wearing = (outfit) => ({
      ...EMPTY_PROFILE,
      save: { ...EMPTY_PROFILE.save, missionsDone: ['springs'], outfit },
    });
    expect(imported(wearing('sprout'), wearing('classic')).save.outfit).toBe('sprout');
    expect(imported(EMPTY_PROFILE, wearing('sprout')).save.outfit).toBe('sprout');
  });

  it("takes the file's settings, and keeps the device's unsaved draft and unfinished run", () => {
    const device = after(DEEDS.volume(2), DEEDS.draft('own-1', 'A', true), DEEDS.leave(1));
    const merged = imported(device, after(DEEDS.volume(7), DEEDS.draft('own-1', 'B', true), DEEDS.leave(2)));
    expect([merged.settings.musicVolume, merged.draft, merged.run, names(merged)]).toEqual([
      7,
      device.draft,
      device.run,
      ['B'],
    ]);
  });

  it("keeps both versions of a level, and unties the file's draft from the device's", () => {
    const backup = after(DEEDS.level('own-1', 'B'), DEEDS.draft('own-1', 'C', true));
    const merged = imported(after(DEEDS.level('own-1', 'A')), backup);
    expect([names(merged), merged.draft.draft]).toEqual([
      ['B', 'A'],
      { file: levelFile('C'), hasChanges: true },
    ]);
  });

  it('joins days played on two devices into one streak', () => {
    const { save } = imported(after(DEEDS.daily(0, 5), DEEDS.daily(2, 5)), after(DEEDS.daily(1, 5)));
    expect([streakOf(save, '1970-01-03'), save.daily.bestStreak]).toEqual([3, 3]);
  });

  it('leaves alone a part that the file lacks', () => {
    const device = after(DEEDS.volume(2));
    expect(imported(device, { save: device.save })).toEqual(device);
  });
});
