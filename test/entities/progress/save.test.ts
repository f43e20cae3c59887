import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SAVE_FORMAT, topScores, withScore } from '../../../src/entities/progress/save.ts';
import version1 from '../../fixtures/save-v1.json';

describe('the save', () => {
  it('opens version 1 whole', () => {
    expect(SAVE_FORMAT.read(version1)).toMatchObject(version1);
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
