import { afterEach, expect, test, vi } from 'vitest';
import { BOTH_BOOKS } from '../../../../../src/entities/bricks/levels/campaign.ts';
import { BRICKS_MODE } from '../../../../../src/entities/bricks/mode.ts';
import { gameOf } from '../../../../../src/entities/mode.ts';
import { stagedAtlas } from '../../../../../src/ui/modes/bricks/views/bricks-atlas.ts';
import { Staging } from '../../../../../src/ui/modes/bricks/views/staging.ts';
import { Flourishes } from '../../../../../src/ui/views/flourishes.ts';
import { wornOutfit } from '../../../../../src/ui/screens/progress/wardrobe.ts';
import { SAVE_FORMAT } from '../../../../../src/entities/progress/save.ts';
import { standInStage } from '../../../../support/canvas.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('late art is painted before it shows: the backdrop fades in, and the game waits for the guardian', async () => {
  const { stage } = standInStage();
  const atlas = stagedAtlas(wornOutfit(SAVE_FORMAT.empty));
  stage.useAtlas(atlas);
  const { frames, bays } = atlas;
  const campaign = BOTH_BOOKS.findIndex(({ guardian }) => guardian);
  const game = gameOf(BRICKS_MODE, { mode: 'bricks', rules: 2, seed: 1, start: { campaign } });
  const staging = new Staging({ frames, flourishes: new Flourishes(frames) }, bays, game);
  expect([staging.awaitsGuardian, staging.isLoading]).toEqual([true, true]);
  await vi.dynamicImportSettled();

  // Each look at the clock finds a millisecond gone.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now++);
  const backdrop = Object.values(bays.lodge(staging.chapter.scene.value.art)).map(({ slot }) => slot);
  const sprites = vi.spyOn(stage.back, 'draw');
  const seen = Array.from({ length: 300 }, () => {
    sprites.mockClear();
    staging.advance(1 / 60);
    staging.drawPaper(stage.back, 0);
    const alphas = sprites.mock.calls.filter(([{ slot }]) => backdrop.includes(slot)).map((args) => args[6]);
    const isPainted = backdrop.every(({ isBlank }) => !isBlank);
    return { isPainted, alpha: Math.max(0, ...alphas), isWaiting: staging.awaitsGuardian };
  });

  const painted = seen.findIndex(({ isPainted }) => isPainted);
  expect(painted).toBeGreaterThan(1);
  expect(seen.findIndex(({ alpha }) => alpha > 0)).toBe(painted + 1);
  expect(seen[painted + 12].alpha).toBeCloseTo(seen.at(-1).alpha / 2);
  expect(seen.findIndex(({ isWaiting }) => !isWaiting)).toBeGreaterThan(painted + 1);
  expect(staging.isLoading).toBe(false);
});
