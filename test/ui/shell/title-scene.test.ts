import { expect, test } from 'vitest';
import { climbAtlas } from '../../../src/ui/modes/climb/views/climb-atlas.ts';
import { TitleScene } from '../../../src/ui/shell/title-scene.ts';
import { standInStage } from '../../support/canvas.ts';

test("the title's hopper wears the player's look, and changes with it", () => {
  const save = { value: { outfit: 'pirate' } };
  const title = new TitleScene({ stage: standInStage().stage, save });
  expect(title.atlas).toBe(climbAtlas('pirate'));
  save.value = { outfit: 'bee' };
  title.arrange({ menu: { width: 540, height: 960 } });
  expect(title.atlas).toBe(climbAtlas('bee'));
});
