import { describe, expect, it } from 'vitest';
import { arcadeScene } from '../scene.ts';

/** A hopper on a plain step that has just taken the item. */
function wearing(variant, hearts = 3) {
  const scene = arcadeScene({ feet: 100 });
  scene.hopper.hearts = hearts;
  scene.platform('normal', { top: 100 });
  scene.item(variant, { bottom: 100 });
  scene.untilEvent('item-taken');
  return scene;
}

it.each(['shield', 'spring-shoes', 'heart'])(
  'a %s is carried off, even in flight, which goes on',
  (variant) => {
    const scene = arcadeScene();
    scene.boost('jetpack');
    scene.item(variant, { bottom: 3000 });
    scene.untilEvent('item-taken');
    expect(scene.game.items).toEqual([]);
    scene.untilEvent('boost-ended');
    expect(scene.hopper.bottom).toBe(300 + 7680);
  },
);

describe('a shield', () => {
  it.each([
    ['scribble', (scene) => scene.monster({ x: 340, bottom: scene.hopper.top + 20 })],
    ['thorn', (scene) => scene.platform('thorn', { top: 150 })],
  ])('lasts until it takes one hit from a %s, and leaves grace', (variant, threaten) => {
    const scene = wearing('shield');
    scene.step(5000);
    scene.untilEvent('landed');
    threaten(scene);
    scene.untilEvent('shield-broke');
    expect(scene.events.at(-1).variant).toBe(variant);
    expect(scene.hopper.hearts).toBe(3);
    expect(scene.hopper.effects.running.map(({ effect }) => effect.name)).toEqual(['grace']);
  });

  it('does not stack', () => {
    const scene = wearing('shield');
    scene.item('shield', { bottom: 200 });
    scene.platform('thorn', { top: 150 });
    scene.untilEvent('hurt');
    expect(scene.types.filter((type) => type !== 'landed')).toEqual([
      'item-taken',
      'item-taken',
      'shield-broke',
      'hurt',
    ]);
  });

  it('is no help against a black hole', () => {
    const scene = wearing('shield');
    scene.hazard('black-hole', { bottom: 300 });
    scene.untilEvent('game-over');
    expect(scene.events.at(-1).cause).toBe('black-hole');
  });
});

it('spring shoes make every jump 560 px for 6 s', () => {
  const scene = wearing('spring-shoes');
  const jumps = Array.from({ length: 6 }, () => {
    scene.untilEvent('landed');
    const jump = [scene.game.tick <= 750, scene.hopper.riseLeft];
    scene.platform('normal', { top: scene.hopper.bottom + 100 });
    return jump;
  });
  expect(jumps).toEqual([...Array(5).fill([true, 560]), [false, 320]]);
});

it.each([
  [1, 2],
  [3, 3],
])('a heart turns %d hearts into %d, and leaves no effect', (before, after) => {
  const { hopper } = wearing('heart', before);
  expect([hopper.hearts, hopper.effects.running]).toEqual([after, []]);
});
