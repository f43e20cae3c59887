import { describe, expect, it } from 'vitest';
import { Scene } from './scene.ts';

/** The hopper bounces low on the page, so that the camera stays at 0. */
function range() {
  const scene = new Scene({ feet: 100 });
  scene.platform('normal', { top: 100 });
  return scene;
}

const kills = (scene) => scene.events.filter(({ type }) => type === 'monster-killed');

describe('bullets', () => {
  it.each([
    [{ x: 30, y: 40 }, 0.6, 0.8],
    [{ x: -0.001, y: 0 }, -1, 0],
    [{ x: 0, y: 0 }, 0, 1],
    [undefined, 0, 1],
  ])('are 20 × 20 and fly 1000 px/s along the aim %j', (aim, x, y) => {
    const scene = range();
    scene.step(1, { fire: true, aim });
    expect(scene.events).toMatchObject([
      { type: 'shot', aim: { x: expect.closeTo(x), y: expect.closeTo(y) } },
    ]);
    scene.step(9);
    expect(scene.game.bullets).toMatchObject([
      { width: 20, height: 20, x: expect.closeTo(270 + 80 * x), y: expect.closeTo(145 + 80 * y) },
    ]);
  });

  it.each([
    ['held', () => true],
    ['mashed', (tick) => tick % 5 === 0],
  ])('come five a second when fire is %s', (_, fire) => {
    const scene = range();
    for (let tick = 0; tick < 250; tick++) scene.step(1, { fire: fire(tick) });
    expect(scene.types.filter((type) => type === 'shot')).toHaveLength(10);
  });

  it('kill one monster each, the nearest', () => {
    const scene = range();
    scene.monster({ x: 330, bottom: 701 });
    const { id } = scene.monster({ x: 210, bottom: 700 });
    scene.step(1, { fire: true });
    scene.step(120);
    expect(kills(scene)).toMatchObject([{ id, by: 'bullet', player: 0 }]);
    expect(scene.game.bullets).toEqual([]);
  });

  it('kill at point-blank range', () => {
    const scene = range();
    scene.monster({ bottom: 110 });
    scene.step(1, { fire: true });
    expect(kills(scene)).toHaveLength(1);
  });

  it.each([
    [959, 1],
    [960, 0],
    [963, 0],
  ])('with the top of the page at 960, a monster from %d up takes %d hits', (bottom, hits) => {
    const scene = range();
    scene.monster({ bottom });
    scene.step(200, { fire: true });
    expect(kills(scene)).toHaveLength(hits);
  });

  it.each([
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ])('are freed on leaving the page toward %d, %d', (x, y) => {
    const scene = range();
    scene.step(1, { fire: true, aim: { x, y } });
    expect(scene.game.bullets).toHaveLength(1);
    scene.step(110);
    expect(scene.game.bullets).toEqual([]);
  });
});
