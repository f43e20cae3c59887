import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { ARCADE_2 } from '../../../../src/entities/climb/rules/v2/arcade.ts';
import { rulesFrom } from '../../../../src/entities/climb/start.ts';
import { Scene, worldScene } from '../scene.ts';

/** In still water, just after a landing. */
function bouncing(x = 270, top = 800) {
  const scene = worldScene('sea', { x, feet: top + 1, falling: true });
  scene.platform('normal', { x, top });
  scene.untilEvent('landed');
  return scene;
}

describe('the water', () => {
  it('lets the hopper sink more slowly than it rises', () => {
    const scene = bouncing();
    const rising = scene.until(() => scene.hopper.state === 'falling');
    expect(scene.untilEvent('landed')).toBeGreaterThan(1.3 * rising);
  });

  it.each([
    [500, 1],
    [1000, 0],
    [1500, -1],
  ])('at %i px carries it in the direction %i', (height, direction) => {
    const scene = worldScene('sea', { feet: height, falling: true });
    scene.step(20);
    expect(Math.sign(scene.hopper.x - 270)).toBe(direction);
  });

  it('has no current that steering cannot beat', () => {
    const scene = worldScene('sea', { feet: 500, falling: true });
    scene.step(20, { steer: -1 });
    expect(scene.hopper.x).toBeLessThan(250);
  });
});

describe('a bubble', () => {
  function riding() {
    const scene = bouncing();
    const bubble = scene.platform('bubble', { top: 1100 });
    scene.untilEvent('platform-acted');
    return { scene, bubble };
  }

  it('takes in a hopper from below, goes where it steers, and bursts 720 px higher', () => {
    const { scene, bubble } = riding();
    const start = scene.hopper.y;
    scene.step(20, { steer: 1 });
    expect(bubble.x).toBeGreaterThan(330);
    expect([bubble.x, bubble.y]).toEqual([scene.hopper.x, scene.hopper.y]);
    scene.untilEvent('platform-burst');
    expect(scene.hopper.y - start).toBe(720);
  });

  it('takes in one that lands on its rim', () => {
    const scene = worldScene('sea', { x: 355, feet: 1000, falling: true });
    scene.platform('bubble', { top: 980 });
    scene.untilEvent('landed');
    expect(scene.hopper.riseLeft).toBe(720);
  });

  it('bursts at a dive, and forms again where it was', () => {
    const { scene, bubble } = riding();
    scene.step(8, { steer: 1 });
    scene.platform('normal', { x: scene.hopper.x, top: 640 });
    scene.step(1, { use: true });
    expect(scene.game.platforms).not.toContain(bubble);
    scene.untilEvent('platform-returned');
    expect(bubble).toMatchObject({ x: 270, top: 1100 });
  });

  it('hands its rider on to the next', () => {
    const { scene, bubble } = riding();
    const next = scene.platform('bubble', { top: 1250 });
    scene.untilEvent('platform-burst');
    expect([bubble.gone, next.isOff]).toEqual([true, true]);
  });
});

describe('a puffer', () => {
  it.each([
    [100, 2],
    [140, 3],
  ])('that swells %i px from the hopper leaves it %i hearts', (distance, hearts) => {
    const scene = bouncing();
    const puffer = scene.monster({ variant: 'puffer', x: 270 + distance, bottom: 1000 });
    scene.untilEvent('monster-acted');
    expect(scene.hopper.hearts).toBe(3);
    scene.until(() => puffer.act === 'resting');
    expect(scene.hopper.hearts).toBe(hearts);
  });
});

describe('an eel', () => {
  function charged(feet) {
    const scene = bouncing(100);
    const next = scene.platform('normal', { x: 270, top: 1200 });
    const eel = scene.monster({ variant: 'eel', x: 450, bottom: 1100 });
    scene.untilEvent('monster-acted');
    expect(eel.target).toEqual({ x: next.x, y: next.top });
    Object.assign(scene.hopper, { x: 270, y: feet + 40 });
    return scene;
  }

  it('charges the first step out of reach, which hurts to land on', () => {
    const scene = charged(1210);
    scene.untilEvent('landed');
    scene.step();
    expect(scene.events.filter(({ type }) => type === 'hurt')).toMatchObject([{ variant: 'eel' }]);
  });

  it('lets a jump through from below, and has spent its charge by the landing', () => {
    const scene = charged(950);
    scene.hopper.launch();
    scene.untilEvent('landed');
    scene.step();
    expect([scene.hopper.bottom > 1200, scene.hopper.hearts]).toEqual([true, 3]);
  });
});

describe('the octopus', () => {
  it.each([
    [0, 1],
    [60_000, 2],
  ])('from %i px up reaches in with %i arms, which leave half the page free', (headStart, count) => {
    const feet = headStart + 10_800;
    const scene = new Scene({ feet, falling: true, rules: rulesFrom(ARCADE_2, { theme: 'sea', headStart }) });
    scene.platform('normal', { top: feet - 10 });
    scene.untilEvent('attack-warned');
    const arms = [...scene.game.attacks];
    expect(arms).toHaveLength(count);
    expect(new Set(arms.map(({ x }) => x)).size).toBe(count);
    for (const { left, right } of arms) expect(left === 0 ? right : 540 - left).toBeLessThan(270);
    expect(scene.untilEvent('attack-began')).toBeGreaterThan(secondsToTicks(0.6));
  });
});
