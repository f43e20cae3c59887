import { expect, it, vi } from 'vitest';
import { cut } from '../../../src/engine/sim/collision/outline/cut.ts';
import { PADDLE_LANE_TOP } from '../../../src/entities/bricks/layout.ts';
import { createGame, readLevelSet } from '../../../src/headless.ts';
import { starsLevel } from '../../support/costly-levels.ts';

vi.mock('../../../src/engine/sim/collision/outline/cut.ts', { spy: true });

it('traces a compound before play and once only, so that no tick or retry waits for it', () => {
  const [level] = readLevelSet(starsLevel({ count: 6 })).levels;
  createGame({ mode: 'bricks', seed: 1, level });
  vi.mocked(cut).mockClear();
  const game = createGame({ mode: 'bricks', seed: 1, level });
  const surfaces = new Set();
  for (let tick = 0; tick < 500; tick++) {
    for (const event of game.step({ fire: tick === 0 })) surfaces.add(event.surface);
  }
  expect(surfaces).toContain('obstacle');
  const isOfStar = (piece) => piece.kind === 'edge' && piece.a.y > PADDLE_LANE_TOP;
  const traced = vi
    .mocked(cut)
    .mock.calls.filter(([piece, others]) => isOfStar(piece) && others.some(isOfStar));
  expect(traced).toHaveLength(0);
});
