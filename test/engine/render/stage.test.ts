import { afterEach, expect, test, vi } from 'vitest';
import { OUTFITS } from '../../../assets/art/climb/outfits.ts';
import { box } from '../../../src/engine/render/box.ts';
import { layOut } from '../../../src/ui/layout.ts';
import { breakthroughAtlas } from '../../../src/ui/modes/breakthrough/views/breakthrough-kit.ts';
import { bricksAtlas } from '../../../src/ui/modes/bricks/views/bricks-atlas.ts';
import { climbAtlas } from '../../../src/ui/modes/climb/views/climb-atlas.ts';
import { standInStage } from '../../support/canvas.ts';

afterEach(() => {
  for (const atlas of [breakthroughAtlas(), climbAtlas()]) atlas.release();
  vi.unstubAllGlobals();
});

function stageAt(width, height, pixelRatio) {
  const made = standInStage();
  const setSize = vi.spyOn(made.stage.engine, 'setSize');
  made.stage.resize(width, height, pixelRatio);
  const { page } = layOut({ width, height, pixelRatio, safe: box(0, 0, width, height) });
  made.stage.placePage(page.place, page.scale);
  return { ...made, page, canvasSides: setSize.mock.lastCall };
}

test.each([
  [1024, 1292, 2],
  [3008, 1692, 2],
  [2160, 7680, 1],
])('at %i x %i and %ix, no canvas or texture is over 4096 a side', (...window) => {
  const { stage, textures, canvasSides } = stageAt(...window);
  stage.useAtlas(breakthroughAtlas());
  const [{ width, height }] = textures();
  expect(Math.max(width, height, ...canvasSides)).toBeLessThanOrEqual(4096);
});

test("the largest atlas has nearly a texel for each of a phone's pixels, in 48 MB", () => {
  const { stage, textures, page } = stageAt(390, 844, 3);
  const atlas = breakthroughAtlas();
  stage.useAtlas(atlas);
  const [texture] = textures();
  const { left, right, width } = atlas.frames['hopper-rise'];
  expect(((right - left) * texture.width) / width).toBeGreaterThan(0.83 * page.scale * 3);
  expect(4 * texture.width * texture.height).toBeLessThanOrEqual(48e6);
});

test('only the atlas on show has a texture, and none keeps a canvas', () => {
  const { stage, textures, canvases } = stageAt(390, 750, 3);
  for (const atlas of [
    climbAtlas(),
    climbAtlas({ costume: OUTFITS.bee }),
    bricksAtlas(),
    breakthroughAtlas(),
    climbAtlas(),
  ]) {
    stage.useAtlas(atlas);
    expect(atlas.frames.swipe.slot.isBlank).toBe(true);
    stage.world.draw(atlas.frames.solid, 0, 0);
    expect(textures()).toHaveLength(1);
  }
  expect(Math.max(...canvases.map(({ width, height }) => width * height))).toBeLessThanOrEqual(1);
});
