import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { worldScene } from '../scene.ts';

/** The hopper bounces on the left of the page, with a monster to its right. */
function facing(variant, bottom = 330) {
  const scene = worldScene('notebook', { x: 100, feet: 200 });
  scene.platform('normal', { x: 100, top: 200 });
  return { scene, monster: scene.monster({ variant, x: 400, bottom }) };
}

describe('a scribble', () => {
  it('takes no notice of a hopper that is far below', () => {
    const { scene } = facing('scribble', 1100);
    scene.step(secondsToTicks(3));
    expect(scene.types).not.toContain('monster-wound-up');
  });

  it('stands still as it winds up, charges at the hopper, and goes back', () => {
    const { scene, monster } = facing('scribble');
    scene.untilEvent('monster-acted');
    expect(monster.x).toBe(400);
    scene.until(() => monster.act === 'resting');
    expect(monster.x).toBeLessThan(150);
    scene.until(() => monster.act === 'idle');
    expect(monster.x).toBeCloseTo(400, -1);
  });
});

it('a snapper spits a staple at where the hopper was', () => {
  const { scene, monster } = facing('snapper');
  scene.untilEvent('monster-acted');
  const { target } = monster;
  const [{ variant, velocity }] = scene.game.attacks;
  expect(variant).toBe('staple');
  expect(velocity.x).toBeLessThan(0);
  expect(velocity.y / velocity.x).toBeCloseTo((target.y - monster.y) / (target.x - monster.x));
});

describe('the eraser', () => {
  function finale() {
    const { chapterHeight, finale } = worldScene().game.rules.tour;
    const feet = chapterHeight - finale.height;
    const scene = worldScene('notebook', { feet });
    scene.untilEvent('finale-began');
    return { scene, feet };
  }

  it('rubs out the platforms that it climbs past, and none above it', () => {
    const { scene, feet } = finale();
    const [low, high] = [feet - 100, feet + 100].map((top) => scene.platform('normal', { top }));
    scene.until(() => low.gone);
    expect([scene.game.finale.boss.y > low.y, high.gone]).toEqual([true, false]);
  });

  it('flicks crumbs up the page', () => {
    const { scene, feet } = finale();
    scene.platform('normal', { top: feet + 100 });
    scene.untilEvent('attack-began');
    expect(scene.game.attacks.map(({ variant, velocity }) => [variant, velocity.y > 0])).toEqual([
      ['crumb', true],
    ]);
  });
});
