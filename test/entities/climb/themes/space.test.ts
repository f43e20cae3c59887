import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { worldScene } from '../scene.ts';

const space = (options = {}) => worldScene('space', options);

/** Steps to the top of the rise, and returns the height of the feet there. */
function apexOf(scene) {
  scene.until(() => scene.hopper.state === 'falling');
  return scene.hopper.bottom;
}

function bouncing(options = {}) {
  const scene = space({ feet: 101, falling: true, ...options });
  scene.platform('normal', { x: scene.hopper.x, top: 100 });
  scene.untilEvent('landed');
  return scene;
}

it('a jump is 450 px high, and takes longer than in the notebook', () => {
  const scene = bouncing();
  const start = scene.game.tick;
  expect(apexOf(scene)).toBe(550);
  expect(scene.game.tick - start).toBeGreaterThan(1.4 * scene.game.rules.hopper.jump.ticks);
});

describe('a planet', () => {
  it.each([170, 370])('slings a hopper that rises past it at x %i, up and to its other side', (x) => {
    const scene = bouncing({ x });
    scene.platform('planet', { top: 400 });
    expect(apexOf(scene)).toBeGreaterThan(840);
    expect(Math.sign(scene.hopper.x - 270)).toBe(Math.sign(270 - x));
    expect(scene.types.filter((type) => type === 'platform-acted')).toHaveLength(1);
  });

  it('leaves alone a hopper outside its ring', () => {
    const scene = bouncing({ x: 80 });
    scene.platform('planet', { top: 400 });
    expect([apexOf(scene), scene.hopper.x]).toEqual([550, 80]);
  });

  it('draws a falling hopper that would miss it onto its ring', () => {
    const scene = space({ x: 400, feet: 420, falling: true });
    scene.platform('planet', { top: 300 });
    scene.untilEvent('landed');
    expect(scene.hopper.bottom).toBe(300);
  });
});

describe('a puller', () => {
  function pulled(command) {
    const scene = bouncing({ x: 100 });
    const puller = scene.monster({ variant: 'puller', x: 420, bottom: 560 });
    scene.until(() => puller.act === 'acting');
    expect(scene.hopper.x).toBe(100);
    scene.step(20, command);
    return scene.hopper;
  }

  it('drags the hopper toward it, only after its wind-up', () => {
    expect(pulled({}).x).toBeGreaterThan(150);
  });

  it('is weaker than steering', () => {
    expect(pulled({ steer: -1 }).velocityX).toBeLessThan(0);
  });
});

it('a blinker comes out of the portal that it has shown above the hopper', () => {
  const scene = bouncing({ x: 100 });
  const blinker = scene.monster({ variant: 'blinker', x: 420, bottom: 400 });
  scene.untilEvent('monster-wound-up');
  const portal = blinker.target;
  expect(portal.x).toBe(100);
  expect(portal.y - blinker.height / 2).toBeGreaterThan(scene.hopper.top + scene.hopper.riseLeft);
  scene.until(() => blinker.actShare > 0.95);
  expect(blinker.x).toBe(420);
  scene.untilEvent('monster-acted');
  expect(blinker).toMatchObject(portal);
});

describe('the mother ship', () => {
  function rank() {
    const scene = space({ feet: 10_600, falling: true });
    scene.platform('normal', { top: 10_590 });
    scene.untilEvent('monster-acted');
    const gap = scene.game.finale.boss.target.x;
    return { scene, gap, invaders: scene.game.monsters.filter(({ variant }) => variant === 'invader') };
  }

  it('lets out a rank that is harmless until it has spread, with a gap where it showed one', () => {
    const { scene, gap, invaders } = rank();
    scene.step(secondsToTicks(0.2));
    expect(invaders.map(({ harmless }) => harmless)).toEqual([true, true, true, true]);
    scene.until(() => invaders.every(({ target }) => !target));
    expect(new Set(invaders.map(({ x }) => x)).size).toBe(4);
    for (const { x, width } of invaders)
      expect(Math.abs(x - gap) - width / 2).toBeGreaterThan(scene.hopper.width);
  });

  it('takes its invaders away with it', () => {
    const { scene, invaders } = rank();
    scene.game.limitCamera(scene.game.cameraY);
    scene.hopper.y = 15_100;
    scene.step(2);
    expect(invaders.filter(({ gone }) => !gone)).toEqual([]);
  });
});
