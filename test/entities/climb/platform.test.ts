import { describe, expect, it } from 'vitest';
import { patrolPosition } from '../../../src/entities/climb/patrol.ts';
import { Scene } from './scene.ts';

const patrol = (start, velocity) => ({ min: 60, max: 480, start, velocity });

describe('platforms', () => {
  it.each(['normal', 'broken', 'moving', 'disappearing'])(
    'a %s one lets a rising hopper through',
    (variant) => {
      const scene = new Scene();
      const platform = scene.platform(variant, { top: 420 });
      scene.step(64);
      expect(scene.hopper.bottom).toBe(620);
      expect(scene.events).toEqual([]);
      expect(platform).toMatchObject({ width: 120, height: 30, gone: false });
    },
  );

  it('are never met at the side', () => {
    const scene = new Scene({ x: 168, falling: true });
    scene.platform('normal', { top: 301 });
    scene.step(20, { steer: 1 });
    expect(scene.events).toEqual([]);
    expect(scene.hopper.x).toBeCloseTo(168 + 128, 9);
  });

  it('a broken one breaks without slowing the fall', () => {
    const scene = new Scene({ falling: true });
    const { id } = scene.platform('broken', { top: 298 });
    scene.step();
    expect(scene.events).toEqual([{ type: 'platform-broke', player: 0, id, x: 270, y: 283 }]);
    expect(scene.hopper).toMatchObject({ bottom: 295, state: 'falling' });
    expect(scene.game.platforms).toEqual([]);
  });

  it('a disappearing one gives one bounce', () => {
    const scene = new Scene({ feet: 105, falling: true });
    const { id } = scene.platform('disappearing', { top: 100 });
    scene.step(140);
    expect(scene.events).toEqual([{ type: 'landed', player: 0, id, variant: 'disappearing', x: 270, y: 85 }]);
    expect(scene.hopper.bottom).toBeLessThan(100);
  });

  it.each([
    [370.5, -0.8, []],
    [369.5, 0.8, ['landed']],
  ])(
    'a moving one from x = %d counts where it is as the feet cross, not where it ends',
    (x, velocity, types) => {
      const scene = new Scene({ falling: true });
      scene.platform('moving', { x, top: 299, patrol: patrol(x, velocity) });
      scene.step();
      expect(scene.types).toEqual(types);
    },
  );

  it('a patrol turns at both ends', () => {
    const places = [0, 25, 50, 550, 575, 1050].map((tick) => patrolPosition(patrol(460, 0.8), tick));
    expect(places).toEqual([460, 480, 460, 60, 80, 460]);
  });
});
