import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { worldScene } from '../scene.ts';
import { bouncing, hurts, inFinale, landedOn } from './stage.ts';

describe('a leaf', () => {
  it('holds a hopper that lands in its middle', () => {
    const { scene, hopper } = landedOn('meadow', 'leaf', { x: 295 });
    scene.untilEvent('landed');
    expect(hopper.x).toBe(295);
  });

  it.each([-1, 1])('tips toward the end %i, spills the hopper, and rights itself', (side) => {
    const { scene, hopper, platform } = landedOn('meadow', 'leaf', { x: 270 + side * 50 });
    scene.step(60);
    expect(side * (hopper.x - 270)).toBeGreaterThan(100);
    expect(platform.isOff).toBe(true);
    scene.step(secondsToTicks(1));
    expect(platform.isOff).toBe(false);
  });
});

describe('a mushroom', () => {
  it.each([
    [100, 1],
    [440, -1],
  ])('at %i throws the hopper toward the middle, and higher than a jump', (x, side) => {
    const { scene, hopper } = landedOn('meadow', 'mushroom', { x, at: x });
    scene.until(() => hopper.state === 'falling');
    expect(side * (hopper.x - x)).toBeGreaterThan(150);
    expect(hopper.bottom - 300).toBe(448);
  });

  it('throws less hard than the hopper can steer', () => {
    const { scene, hopper } = landedOn('meadow', 'mushroom', { x: 200, at: 200 });
    scene.step(60, { steer: -1 });
    expect(hopper.x).toBeLessThan(200);
  });
});

it('a frog leaps onto the step ahead', () => {
  const scene = bouncing('meadow', { x: 60 });
  scene.platform('normal', { x: 200, top: 760 });
  const frog = scene.monster({ variant: 'frog', x: 440, bottom: 600 });
  scene.until(() => frog.act === 'resting');
  expect([frog.x, frog.bottom]).toEqual([200, 760]);
});

describe('a pod', () => {
  const variants = ({ game }) => game.monsters.map(({ variant }) => variant);

  it('splits into two peas, which go opposite ways and bounce', () => {
    const scene = bouncing('meadow', { x: 30 });
    scene.monster({ variant: 'pod', x: 300, bottom: 200 });
    scene.untilEvent('monster-acted');
    scene.step(60);
    expect(scene.game.monsters.map(({ variant, x }) => [variant, Math.sign(x - 300)])).toEqual([
      ['pea', -1],
      ['pea', 1],
    ]);
    scene.step(90);
    expect(Math.min(...scene.game.monsters.map(({ bottom }) => bottom))).toBeGreaterThan(200);
  });

  it('splits when it is shot, into peas that are harmless for 0.6 s', () => {
    const scene = bouncing('meadow');
    scene.monster({ variant: 'pod', bottom: 800 });
    scene.step(1, { fire: true });
    scene.untilEvent('monster-killed');
    expect(variants(scene)).toEqual(['pea', 'pea']);
    const harmless = scene.until(() => !scene.game.monsters[0].harmless);
    expect(harmless).toBeGreaterThanOrEqual(secondsToTicks(0.6));
  });

  it('is crushed whole by a stomp', () => {
    const scene = worldScene('meadow', { feet: 400, falling: true });
    scene.monster({ variant: 'pod', top: 380.3 });
    scene.untilEvent('monster-killed');
    expect(variants(scene)).toEqual([]);
  });
});

describe('the swarm', () => {
  it('stings a hopper that stays at its aim', () => {
    const scene = inFinale('meadow');
    scene.untilEvent('monster-acted');
    const { boss } = scene.game.finale;
    const { x, y } = boss.target;
    scene.until(() => (Object.assign(scene.hopper, { x, y }), boss.act === 'resting'));
    expect(hurts(scene)).toEqual(['swarm']);
  });

  it('leaves stragglers along its dash, and is harmless on its way back', () => {
    const scene = inFinale('meadow');
    const { boss } = scene.game.finale;
    scene.until(() => boss.act === 'resting');
    expect(scene.events.filter(({ type }) => type === 'attack-began').length).toBeGreaterThanOrEqual(3);
    expect(boss.harmless).toBe(true);
  });
});
