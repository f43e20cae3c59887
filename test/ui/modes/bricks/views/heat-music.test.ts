import { expect, it } from 'vitest';
import { BRICKS_TUNE } from '../../../../../assets/sounds/bricks-music.ts';
import { playHeatMusic } from '../../../../../src/ui/modes/bricks/views/heat-music.ts';
import { heated, PACE } from '../../../../entities/bricks/pace/scene.ts';
import { hit, scene } from '../../../../entities/bricks/scene.ts';

function layersIn(game) {
  let played = 0;
  playHeatMusic({ music: (_tune, layers) => (played = layers) }, game);
  return played;
}

it('adds a layer of the tune for each step of heat', () => {
  expect(PACE.heat.steps.map((_, step) => layersIn(heated(step, ['7'])))).toEqual([1, 2, 3, 4, 5]);
  expect(BRICKS_TUNE.layers).toHaveLength(5);
});

it('plays every layer in the finale, and none for the last brick or under rules 1', () => {
  const game = heated(0, ['1.......1']);
  const layers = [0, 8].map((column) => {
    hit(game, column, 0);
    return layersIn(game);
  });
  expect([...layers, layersIn(scene())]).toEqual([5, 0, 0]);
});
