import { expect, it, vi } from 'vitest';
import { createGame } from '../src/headless.ts';

// With only one version released, the newest and the first would be the same.
vi.mock('../src/entities/climb/mode.ts', async (original) => {
  const modes = await original();
  const { ARCADE_1 } = await import('../src/entities/climb/rules/v1/arcade.ts');
  const versions = [...modes.ARCADE_MODE.versions, modes.climbVersion({ ...ARCADE_1, version: 2 })];
  return { ...modes, ARCADE_MODE: { ...modes.ARCADE_MODE, versions } };
});

it.each([
  [undefined, 1],
  [1, 1],
  [2, 2],
  ['newest', 2],
])('takes rules %s to mean version %i', (rules, version) => {
  expect(createGame({ mode: 'arcade', seed: 1, rules }).rules.version).toBe(version);
});
