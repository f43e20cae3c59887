import { expect, test } from 'vitest';
import { climbAtlas } from '../../../src/ui/modes/climb/views/climb-atlas.ts';
import { wornOutfit } from '../../../src/ui/screens/progress/wardrobe.ts';
import { TitleScene } from '../../../src/ui/shell/title-scene.ts';
import { standInStage } from '../../support/canvas.ts';

test("the title's hopper wears the player's look, and changes with it", () => {
  const save = { outfit: 'pirate' };
  const title = new TitleScene(standInStage().stage, () => wornOutfit(save));
  const pirate = title.atlas;
  expect(pirate).toBe(climbAtlas(wornOutfit(save)));
  save.outfit = 'bee';
  expect(title.atlas).toBe(climbAtlas(wornOutfit(save)));
  expect(title.atlas).not.toBe(pirate);
});
