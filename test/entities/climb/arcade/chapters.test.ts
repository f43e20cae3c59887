import { describe, expect, it } from 'vitest';
import { arcadeScene } from '../scene.ts';

function flyTo(scene, height) {
  while (scene.hopper.y < height) {
    scene.boost('spring');
    scene.step();
  }
}

/** The wind and the hopper's drift in each tick of one gust period, bouncing at `height`. */
function windAt(height) {
  const scene = arcadeScene();
  flyTo(scene, height);
  scene.untilEvent('boost-ended');
  const floor = scene.hopper.bottom - 320;
  for (const x of [60, 270, 480, 165, 375]) scene.platform('normal', { x, top: floor });
  scene.step(250);
  return Array.from({ length: 1250 }, () => {
    scene.step();
    return { wind: scene.game.wind, drift: scene.hopper.velocityX };
  });
}

it('each chapter begins once, at its height', () => {
  const scene = arcadeScene();
  expect(scene.game.chapter.name).toBe('notebook');
  flyTo(scene, 70_000);
  expect(scene.events.map(({ type, name, y }) => [type, name, 100 * Math.floor(y / 100)])).toEqual([
    ['chapter-reached', 'meadow', 8000],
    ['chapter-reached', 'sky', 19_000],
    ['chapter-reached', 'blueprint', 31_000],
    ['chapter-reached', 'night', 43_000],
    ['chapter-reached', 'space', 55_000],
  ]);
  expect(scene.game.chapter.name).toBe('space');
});

describe('the wind', () => {
  it('in the sky blows the hopper up to 100 px/s each way in turn, without a jolt', () => {
    const ticks = windAt(20_000);
    const winds = ticks.map(({ wind }) => wind);
    expect(ticks.map(({ drift }) => drift)).toEqual(winds);
    expect([Math.min(...winds), Math.max(...winds)]).toEqual([-0.8, 0.8]);
    expect(winds.reduce((sum, wind) => sum + wind)).toBeCloseTo(0);
    expect(Math.max(...winds.slice(1).map((wind, tick) => Math.abs(wind - winds[tick])))).toBeLessThan(0.01);
  });

  it.each([10_000, 31_000])('is still at %d px', (height) => {
    expect(windAt(height).filter(({ wind, drift }) => wind !== 0 || drift !== 0)).toEqual([]);
  });
});
