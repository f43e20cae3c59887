import { expect, it, vi } from 'vitest';
import { DRAFT_FORMAT, keepWork, restoreWork } from '../../../src/entities/bricks/editor/kept-draft.ts';
import { levelToLink } from '../../../src/entities/bricks/levels/level-link.ts';
import { BRICKS_MODE } from '../../../src/entities/bricks/mode.ts';
import { gameOf } from '../../../src/entities/mode.ts';
import { createGame, readLevelSet } from '../../../src/headless.ts';
import { latticeLevel, starsLevel } from '../../support/costly-levels.ts';

vi.setConfig({ testTimeout: 60_000 });

it('plays 63 overlapping stars', () => {
  const [level] = readLevelSet(starsLevel()).levels;
  expect(createGame({ mode: 'bricks', seed: 1, level }).obstacles[0].parts).toHaveLength(63);
});

it('refuses to play a compound past the limit, which can still be stored and exported', () => {
  const [level] = readLevelSet(latticeLevel()).levels;
  const spec = { mode: 'bricks', rules: 1, seed: 1, start: { level: levelToLink(level) } };
  expect(() => gameOf(BRICKS_MODE, spec)).toThrow(/cross too often.* 20000 on its outline/);
  const kept = keepWork({ set: { name: 'Lattice', levels: [level], index: 0 }, hasChanges: true });
  expect(restoreWork(DRAFT_FORMAT.read(kept)).set.levels).toEqual([level]);
});
