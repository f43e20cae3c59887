import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { isLit, reachOf } from '../../../../src/entities/climb/rules/v2/themes/night/light.ts';
import { worldScene } from '../scene.ts';

/** The hopper bounces on a roof on the left of the page. */
function bouncing(feet = 200) {
  const scene = worldScene('night', { x: 100, feet });
  scene.platform('normal', { x: 100, top: feet });
  return scene;
}

describe('a lamp', () => {
  it('is lit by a landing, which gives back every shot', () => {
    const scene = worldScene('night', { falling: true });
    const lamp = scene.platform('lamp', { top: 200 });
    scene.hopper.shots = 0;
    expect(isLit(lamp, scene.game)).toBe(false);
    scene.untilEvent('lamp-lit');
    expect([isLit(lamp, scene.game), scene.hopper.shots]).toEqual([true, 5]);
  });

  it('is lit once by shots that pass near it, and not by those that pass far off', () => {
    const scene = bouncing();
    const lamps = [180, 400].map((x) => scene.platform('lamp', { x, top: 800 }));
    scene.step(secondsToTicks(1), { fire: true });
    expect(lamps.map((lamp) => reachOf(lamp) > 0)).toEqual([true, false]);
    expect(scene.types.filter((type) => type === 'lamp-lit')).toHaveLength(1);
  });
});

it("a candle's light goes with it at a landing", () => {
  const scene = worldScene('night', { falling: true });
  const candle = scene.platform('candle', { top: 200 });
  expect(isLit(candle, scene.game)).toBe(true);
  scene.untilEvent('landed');
  expect(isLit(candle, scene.game)).toBe(false);
});

it('a lantern gives light, and a roost neither lights nor bears', () => {
  const scene = worldScene('night', { falling: true });
  const parts = [scene.platform('lantern', { top: 800 }), scene.platform('roost', { top: 200 })];
  expect(parts.map((part) => isLit(part, scene.game))).toEqual([true, false]);
  scene.untilEvent('platform-broke');
  expect(scene.types).not.toContain('landed');
});

it('a moth holds still as it winds up, and then follows the hopper', () => {
  const scene = bouncing();
  const moth = scene.monster({ variant: 'moth', x: 440, bottom: 400 });
  scene.untilEvent('monster-acted');
  expect(moth.x).toBe(440);
  scene.step(secondsToTicks(0.5));
  const turnedAt = moth.x;
  expect(turnedAt).toBeLessThan(400);
  scene.platform('normal', { x: (scene.hopper.x = 480), top: 200 });
  scene.step(secondsToTicks(0.3));
  expect(moth.x).toBeGreaterThan(turnedAt);
});

it('a cat leaps to the nearest firm step, and never to a candle', () => {
  const scene = bouncing();
  scene.platform('candle', { x: 300, top: 230 });
  scene.platform('normal', { x: 440, top: 500 });
  const cat = scene.monster({ variant: 'cat', x: 440, bottom: 500 });
  scene.until(() => cat.act === 'resting');
  expect([cat.x, cat.bottom]).toEqual([100, 200]);
});

describe('the ghost', () => {
  function finale() {
    const { chapterHeight, finale } = worldScene().game.rules.tour;
    const scene = bouncing(chapterHeight - finale.height);
    scene.untilEvent('finale-began');
    scene.step();
    return { scene, ghost: scene.game.finale.boss };
  }

  it('is harmless for at least 0.6 s, and then comes for the hopper through the dark', () => {
    const { scene, ghost } = finale();
    expect(scene.until(() => !ghost.harmless)).toBeGreaterThanOrEqual(secondsToTicks(0.6));
    const { y } = ghost;
    scene.step(secondsToTicks(2));
    expect(ghost.y).toBeLessThan(y - 50);
  });

  it('neither moves nor hurts in a light', () => {
    const { scene, ghost } = finale();
    scene.platform('candle', { x: ghost.x + 115, top: ghost.y });
    const { x, y } = ghost;
    scene.step(secondsToTicks(3));
    expect([ghost.x, ghost.y, ghost.harmless]).toEqual([x, y, true]);
  });

  it('hides from a shot', () => {
    const { scene, ghost } = finale();
    scene.until(() => !ghost.harmless);
    expect(scene.until(() => ghost.harmless, { fire: true })).toBeLessThan(secondsToTicks(0.4));
  });

  it('blows out the lamps, and sends three wisps down the page', () => {
    const { scene, ghost } = finale();
    const lamp = scene.platform('lamp', { x: 100, top: scene.hopper.bottom + 20 });
    scene.untilEvent('lamp-lit');
    scene.until(() => ghost.act === 'acting');
    expect(reachOf(lamp)).toBe(0);
    expect(scene.game.attacks.map(({ velocity }) => velocity.y < 0)).toEqual([true, true, true]);
  });
});
