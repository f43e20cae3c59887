import { describe, expect, it } from 'vitest';
import { arcadeScene } from '../scene.ts';

/** The pixels risen in each tick, until the hopper falls. */
function riseOf(scene) {
  const speeds = [];
  while (scene.hopper.state !== 'falling') {
    scene.step();
    speeds.push(scene.hopper.velocityY);
  }
  return speeds;
}

describe('rises', () => {
  it('a jump is an arc of exactly 320 px', () => {
    const scene = arcadeScene();
    const speeds = riseOf(scene);
    expect(scene.hopper.bottom).toBe(300 + 320);
    expect(speeds).toEqual(speeds.toSorted((a, b) => b - a));
    expect(speeds[0]).toBeGreaterThan(10);
    expect(speeds.at(-1)).toBeLessThan(0.2);
  });

  it.each([
    ['spring', 960, 0.8],
    ['trampoline', 1920, 1.15],
    ['propeller-hat', 3840, 2.8],
    ['jetpack', 7680, 3.4],
    ['rocket', 11_520, 3.8],
  ])('a %s lifts exactly %d px in %d s, and eases out', (variant, height, seconds) => {
    const scene = arcadeScene({ falling: true });
    scene.item(variant, { top: 290 });
    scene.untilEvent('item-taken');
    const { bottom } = scene.hopper;
    const speeds = riseOf(scene);
    expect(scene.hopper.bottom - bottom).toBe(height);
    expect(speeds.length / 125).toBeCloseTo(seconds, 1);
    expect(speeds.at(-1)).toBeLessThan(0.3);
  });

  it('a fall speeds up to 13 px a tick, and no further', () => {
    const scene = arcadeScene({ feet: 520, falling: true });
    scene.step(10);
    expect(scene.hopper.velocityY).toBeCloseTo(-1.8, 1);
    scene.step(64);
    expect(scene.hopper.velocityY).toBe(-13);
  });
});

describe('steering', () => {
  it.each([1, 0.5, -0.25])(
    'at %d takes a few ticks to reach that share of 750 px/s, and to stop',
    (steer) => {
      const scene = arcadeScene();
      const ticks = Math.ceil(Math.abs(steer) * 9.6);
      expect(scene.until(() => scene.hopper.velocityX === 6 * steer, { steer })).toBe(ticks);
      scene.step(10, { steer });
      expect(scene.hopper.velocityX).toBe(6 * steer);
      expect(scene.until(() => scene.hopper.velocityX === 0)).toBe(ticks);
    },
  );
});

describe('forgiveness', () => {
  it.each([
    [103, ['landed']],
    [105, []],
  ])('feet are wider than the body: a step %d px aside gives %j', (aside, types) => {
    const scene = arcadeScene({ falling: true });
    scene.platform('normal', { x: 270 + aside, top: 290 });
    scene.step(20);
    expect(scene.types).toEqual(types);
  });

  it.each([
    [8, ['landed']],
    [9, []],
  ])('a jump that ends %d px short of a step gives %j', (short, types) => {
    const scene = arcadeScene();
    scene.platform('normal', { top: 620 + short });
    scene.step(62);
    expect(scene.types).toEqual(types);
  });

  it.each([
    ['thorn', 83, ['landed', 'hurt']],
    ['thorn', 85, []],
    ['broken', 83, ['platform-broke']],
    ['broken', 85, []],
  ])('does not help a %s to catch the hopper: %d px aside gives %j', (variant, aside, types) => {
    const scene = arcadeScene({ falling: true });
    scene.platform(variant, { x: 270 + aside, top: 290 });
    scene.platform(variant, { top: 304 });
    scene.step(20);
    expect(scene.types).toEqual(types);
  });

  it.each([
    [81, 2],
    [83, 3],
  ])('a monster whose box overlaps from %d px aside leaves %d hearts', (aside, hearts) => {
    const scene = arcadeScene();
    scene.monster({ x: 270 + aside, bottom: 420 });
    scene.step(50);
    expect(scene.hopper.hearts).toBe(hearts);
  });

  it('a hit gives 1.5 s of grace, in which nothing hurts', () => {
    const scene = arcadeScene({ feet: 100 });
    scene.platform('thorn', { top: 100 });
    scene.monster({ x: 340, bottom: 200 });
    scene.untilEvent('hurt');
    scene.game.monsters.length = 0;
    expect(scene.until(() => !scene.hopper.effects.has('grace'))).toBe(188);
    expect(scene.types).toEqual(['hurt', 'landed']);
    scene.untilEvent('landed');
    expect(scene.hopper.hearts).toBe(1);
  });

  it.each(['spring', 'trampoline', 'propeller-hat', 'jetpack', 'rocket'])(
    'nothing hurts on a %s, or for 0.8 s after',
    (variant) => {
      const scene = arcadeScene({ falling: true });
      scene.item(variant, { top: 290 });
      scene.monster({ bottom: 500 });
      scene.hazard('black-hole', { bottom: 800 });
      scene.untilEvent('boost-ended');
      scene.platform('thorn', { top: scene.hopper.bottom - 20 });
      expect(scene.until(() => !scene.hopper.isUntouchable)).toBe(100);
      expect(scene.events.at(-1)).toMatchObject({ type: 'landed', variant: 'thorn' });
      expect(scene.game).toMatchObject({ state: 'playing', hearts: 3 });
    },
  );
});
