import { describe, expect, it } from 'vitest';
import { CLASSIC_1 } from '../../../src/entities/climb/rules/v1/classic.ts';
import { Scene } from './scene.ts';

describe('monsters', () => {
  it('come in four kinds, each over 120 px wide', () => {
    expect(CLASSIC_1.monsters.map(({ width }) => width > 120)).toEqual([true, true, true, true]);
  });

  it('a stomp kills, and gives a normal jump', () => {
    const scene = new Scene({ falling: true });
    const { id } = scene.monster({ top: 297 });
    scene.step(65);
    expect(scene.events).toMatchObject([{ type: 'monster-killed', id, variant: 'scribble', by: 'stomp' }]);
    expect(scene.hopper).toMatchObject({ bottom: 297 + 320, state: 'falling', hearts: 3 });
    expect(scene.game.monsters).toEqual([]);
  });

  it.each([1, 2, 3, 4, 5])('a stomp wins the tie of corner on corner, %d px down', (drop) => {
    const scene = new Scene({ x: 160 - (6.4 * drop) / 5, falling: true });
    scene.monster({ top: 300 - drop });
    scene.step(1, { steer: 1 });
    expect(scene.types).toEqual(['monster-killed']);
  });

  it('the side costs a heart, even just below the head', () => {
    const scene = new Scene({ x: 155, falling: true });
    const { id } = scene.monster({ top: 299 });
    scene.step(20, { steer: 1 });
    expect(scene.events).toMatchObject([{ type: 'hurt', id, player: 0 }]);
    expect(scene.game.hearts).toBe(2);
  });

  it('hurts once however often it is touched, and never turns the hopper aside', () => {
    const scene = new Scene({ feet: 100 });
    scene.platform('normal', { top: 100 });
    scene.monster({ bottom: 450 });
    scene.step(256);
    expect(scene.types).toEqual(['hurt', 'landed', 'landed']);
    expect(scene.hopper).toMatchObject({ hearts: 2, bottom: 100 });
  });

  it('can be stomped after it has hurt', () => {
    const scene = new Scene();
    scene.monster({ bottom: 400 });
    scene.step(100);
    expect(scene.types).toEqual(['hurt', 'monster-killed']);
  });

  it('hurts across the edge of the page', () => {
    const scene = new Scene({ x: 535 });
    scene.monster({ x: 70, bottom: 400 });
    scene.step(10);
    expect(scene.types).toEqual(['hurt']);
  });

  it('hurts in the sideways rest of a tick that began with a landing', () => {
    const scene = new Scene({ falling: true });
    scene.platform('normal', { top: 299 });
    scene.monster({ x: 385, bottom: 310 });
    scene.step(1, { steer: 1 });
    expect(scene.types).toEqual(['landed', 'hurt']);
  });

  it.each(['spring', 'trampoline'])('the last heart ends the run, even on a %s', (variant) => {
    const scene = new Scene();
    scene.boost(variant);
    for (const bottom of [500, 700, 900, 900]) scene.monster({ bottom });
    scene.step(96);
    expect(scene.types).toEqual(['hurt', 'hurt', 'hurt', 'game-over']);
    expect(scene.events.at(-1).cause).toBe('scribble');
    expect(scene.game).toMatchObject({ state: 'lost', hearts: 0 });
    expect(scene.hopper).toMatchObject({ state: 'game-over', boost: null });
  });

  it.each([
    ['propeller-hat', 3840],
    ['jetpack', 7680],
  ])('a %s flies through one, and one that it ends inside stays harmless', (variant, rise) => {
    const scene = new Scene();
    scene.boost(variant);
    scene.monster({ bottom: 1000 });
    scene.monster({ bottom: 300 + rise - 10 });
    scene.platform('normal', { top: 300 + rise - 200 });
    scene.step(96 + 40 + 40);
    expect(scene.types).toEqual(['boost-ended', 'landed']);
  });

  it('one that the flight ends clear of still hurts', () => {
    const scene = new Scene();
    scene.boost('propeller-hat');
    scene.monster({ bottom: 4230 });
    scene.platform('normal', { top: 4100 });
    scene.step(96 + 30);
    expect(scene.types).toEqual(['boost-ended', 'landed', 'hurt']);
  });

  it('meets things in order of distance: a hat first is a shield, a monster first a hit', () => {
    const meet = (hatBottom, monsterBottom) => {
      const scene = new Scene();
      scene.item('propeller-hat', { bottom: hatBottom });
      scene.monster({ bottom: monsterBottom });
      scene.step(5);
      return scene.types;
    };
    expect(meet(381, 383)).toEqual(['item-taken']);
    expect(meet(383, 381)).toEqual(['hurt', 'item-taken']);
  });
});
