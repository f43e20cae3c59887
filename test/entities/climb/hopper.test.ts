import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ClimbGame } from '../../../src/entities/climb/climb-game.ts';
import { CLASSIC_1 } from '../../../src/entities/climb/rules/v1/classic.ts';
import { Scene } from './scene.ts';

describe('the hopper', () => {
  it('starts 80 × 80 with three hearts, standing on a normal platform in the middle', () => {
    const { hoppers, platforms, startY, hearts } = new ClimbGame(CLASSIC_1, 5);
    expect(hoppers).toMatchObject([{ x: 270, y: startY, width: 80, height: 80, state: 'rising' }]);
    expect(platforms[0]).toMatchObject({ variant: 'normal', x: 270, top: hoppers[0].bottom });
    expect(hearts).toBe(3);
  });

  it('rises 64 ticks at 5 px, falls at 5 px, and bounces by itself', () => {
    const scene = new Scene({ feet: 100 });
    scene.platform('normal', { top: 100 });
    for (let tick = 1; tick <= 256; tick++) {
      scene.step();
      const phase = tick % 128;
      expect(scene.hopper.bottom).toBe(100 + 5 * Math.min(phase, 128 - phase));
      expect(scene.hopper.state).toBe(phase < 64 ? 'rising' : 'falling');
    }
    expect(scene.types).toEqual(['landed', 'landed']);
  });

  it('moves 800 px/s at full steer, in proportion below it, and has no inertia', () => {
    const scene = new Scene();
    scene.step(10, { steer: 1 });
    expect(scene.hopper.x).toBeCloseTo(270 + 64, 9);
    scene.step(10, { steer: -0.5 });
    expect(scene.hopper.x).toBeCloseTo(270 + 32, 9);
    scene.step(1, { steer: 99 });
    expect(scene.hopper.velocityX).toBe(6.4);
    scene.step(10);
    expect(scene.hopper.x).toBeCloseTo(270 + 38.4, 9);
  });

  it.each([
    [538, 1, 4.4],
    [2, -1, 535.6],
  ])('wraps from x = %d with speed and path kept', (x, steer, expected) => {
    const scene = new Scene({ x });
    scene.step(1, { steer });
    expect(scene.hopper.x).toBeCloseTo(expected, 9);
    expect(scene.hopper.x - scene.hopper.previousX).toBeCloseTo(6.4 * steer, 9);
    expect(scene.hopper).toMatchObject({ velocityX: 6.4 * steer, velocityY: 5, bottom: 305 });
  });

  it.each([
    [530, 60],
    [10, 480],
  ])('straddling the edge at x = %d, lands on a platform at %d', (x, platformX) => {
    const scene = new Scene({ x, falling: true });
    scene.platform('normal', { x: platformX, top: 298 });
    expect(scene.game.shapes()).toHaveLength(3);
    scene.step();
    expect(scene.types).toEqual(['landed']);
  });

  it('ends the vertical part of a tick at a landing, but not the sideways part', () => {
    const scene = new Scene({ falling: true });
    scene.platform('normal', { top: 298 });
    scene.step(1, { steer: 1 });
    expect(scene.hopper).toMatchObject({ bottom: 298, x: 276.4, state: 'rising', velocityY: -2 });
    scene.step();
    expect(scene.hopper.bottom).toBe(303);
  });

  it('lands exactly when its feet are over the platform as they cross the top edge', () => {
    const cases = fc.tuple(fc.integer({ min: -110, max: 110 }), fc.integer({ min: 0, max: 5 }), fc.boolean());
    const property = fc.property(cases, ([offset, drop, right]) => {
      const steer = right ? 1 : -1;
      const scene = new Scene({ x: 270 + offset, falling: true });
      scene.platform('normal', { top: 300 - drop });
      scene.step(1, { steer });
      const offsetAtCrossing = Math.abs(offset + (steer * 6.4 * drop) / 5);
      fc.pre(offsetAtCrossing !== 100);
      expect(scene.types).toEqual(offsetAtCrossing < 100 ? ['landed'] : []);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('the camera and the score', () => {
  it('holds the hopper at the middle of the page, and never goes back down', () => {
    const scene = new Scene({ feet: 300 });
    scene.step(28);
    expect([scene.hopper.y, scene.game.cameraY]).toEqual([480, 0]);
    scene.step(36);
    expect([scene.hopper.y, scene.game.cameraY, scene.game.previousCameraY]).toEqual([660, 180, 175]);
    scene.step(50);
    expect(scene.game.cameraY).toBe(180);
  });

  it('scores the greatest height gained', () => {
    const game = new ClimbGame(CLASSIC_1, 1);
    const scores = Array.from({ length: 66 }, () => (game.step(), game.score));
    expect([scores[0], scores[63], scores[65]]).toEqual([5, 320, 320]);
  });

  it('frees what has wholly left the bottom', () => {
    const scene = new Scene({ feet: 440 });
    scene.platform('normal', { top: 22 });
    scene.item('spring', { top: 22 });
    scene.monster({ top: 22 });
    scene.step(4);
    expect(scene.game.snapshot().entities).toHaveLength(4);
    scene.step();
    expect(scene.game.snapshot().entities).toMatchObject([{ kind: 'hopper' }]);
  });

  it('ends the run, unhurt, once the hopper is wholly below the page, and then stands still', () => {
    const scene = new Scene({ feet: 2, falling: true });
    scene.step(16);
    expect(scene.game.state).toBe('playing');
    scene.step();
    expect(scene.events).toMatchObject([{ type: 'game-over', cause: 'fell', player: 0 }]);
    const last = scene.game.snapshot();
    expect(last).toMatchObject({ state: 'lost', hearts: 3, entities: [{ variant: 'game-over' }] });
    expect(scene.game.step({ steer: 1, fire: true })).toEqual([]);
    expect(scene.game.snapshot()).toEqual(last);
  });
});
