import { describe, expect, it } from 'vitest';
import { Scene } from './scene.ts';

describe('items', () => {
  it.each([
    ['spring', 40, 25, 10, 960, true],
    ['trampoline', 72, 36, 20, 1920, true],
    ['propeller-hat', 64, 40, 40, 3840, false],
    ['jetpack', 50, 72, 80, 7680, false],
  ])('a %s, %d × %d, lifts %d px a tick for 96 ticks', (variant, width, height, speed, rise, stays) => {
    const scene = new Scene({ falling: true });
    expect(scene.item(variant, { top: 297 })).toMatchObject({ width, height });
    scene.step();
    expect(scene.game.items).toHaveLength(stays ? 1 : 0);
    for (let tick = 0; tick < 96; tick++) {
      expect(scene.hopper).toMatchObject({ bottom: 297 + speed * tick, state: 'boosted', boost: variant });
      scene.step();
    }
    expect(scene.hopper).toMatchObject({ bottom: 297 + rise, state: 'falling', boost: null });
    expect(scene.events).toMatchObject([
      { type: 'item-taken', variant },
      { type: 'boost-ended', variant },
    ]);
  });

  it.each([
    ['spring', []],
    ['trampoline', []],
    ['propeller-hat', ['item-taken']],
    ['jetpack', ['item-taken']],
  ])('a %s touched from below or from the side gives %j', (variant, types) => {
    const below = new Scene();
    below.item(variant, { bottom: 400 });
    below.step(30);
    expect(below.types).toEqual(types);

    const beside = new Scene({ x: 180, falling: true });
    beside.item(variant, { top: 320 });
    beside.step(8, { steer: 1 });
    expect(beside.types).toEqual(types);
  });

  it('stops the rise at the touch', () => {
    const scene = new Scene();
    scene.item('jetpack', { bottom: 382 });
    scene.step();
    expect(scene.hopper.top).toBe(382);
  });

  it('takes one that it runs into sideways in the tick of a landing', () => {
    const scene = new Scene({ falling: true });
    scene.platform('normal', { top: 299 });
    scene.item('jetpack', { x: 340, bottom: 299 });
    scene.step(1, { steer: 1 });
    expect(scene.types).toEqual(['landed', 'item-taken']);
    expect(scene.hopper).toMatchObject({ bottom: 299, x: 276.4 });
  });

  it('are passed by during a boost, but taken if it ends inside one', () => {
    const scene = new Scene();
    scene.boost('spring');
    scene.item('jetpack', { bottom: 700 });
    scene.item('propeller-hat', { bottom: 1280 });
    scene.step(97);
    expect(scene.events).toMatchObject([{ type: 'boost-ended' }, { variant: 'propeller-hat' }]);
    expect(scene.hopper.bottom).toBe(1260);
  });
});
