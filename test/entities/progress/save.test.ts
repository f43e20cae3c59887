import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dailyBest, streakOf } from '../../../src/entities/progress/daily.ts';
import { activeMissions, progressOf } from '../../../src/entities/progress/missions.ts';
import { SAVE_FORMAT, topScores, withScore } from '../../../src/entities/progress/save.ts';
import { totalOf } from '../../../src/entities/progress/totals.ts';
import version1 from '../../fixtures/save-v1.json';
import { CLIMB_TOTALS } from '../../../src/entities/climb/totals.ts';

describe('the save', () => {
  it('opens version 1 whole', () => {
    expect(SAVE_FORMAT.read(version1)).toMatchObject(version1);
  });

  it('means the same by version 1 as when it was written', () => {
    const save = SAVE_FORMAT.read(version1);
    expect([streakOf(save, '2026-12-26'), dailyBest(save, '2026-12-25')]).toEqual([2, 2400]);
    expect(activeMissions(save, 'arcade').map((mission) => progressOf(save, mission))).toEqual([0, 2, 0]);
    expect(CLIMB_TOTALS.map(({ id }) => totalOf(save, 'classic', id))).toEqual([2, 19_380, 95, 88, 3, 5]);
  });

  it('keeps the ten best scores, the earlier first among equals', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(30), { maxLength: 40, size: 'max' }), (results) => {
        const entries = results.map((score, at) => ({ score, seed: 0, at }));
        const save = entries.reduce((save, entry) => withScore(save, 'classic', entry), SAVE_FORMAT.empty);
        const best = entries.toSorted((a, b) => b.score - a.score || a.at - b.at).slice(0, 10);
        expect(topScores(save, 'classic')).toEqual(best);
      }),
      { seed: 1 },
    );
  });
});
