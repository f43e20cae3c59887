import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { bouncing, hurts, inFinale, landedOn } from './stage.ts';

it('the wind blows an unsteered hopper one way, and then the other', () => {
  const scene = bouncing('sky');
  const speeds = Array.from({ length: 9 }, () => (scene.step(secondsToTicks(1)), scene.hopper.velocityX));
  expect(new Set(speeds.map(Math.sign))).toEqual(new Set([-1, 1]));
});

describe.each([
  ['cloud', -1],
  ['balloon', 1],
])('a %s', (variant, way) => {
  it('stays put until it is landed on', () => {
    const scene = bouncing('sky');
    const platform = scene.platform(variant, { x: 100, top: 800 });
    scene.step(200);
    expect([platform.x, platform.top]).toEqual([100, 800]);
  });

  it('drifts after a landing, bears a second, and bursts, to come back where it was', () => {
    const { scene, platform } = landedOn('sky', variant);
    scene.untilEvent('landed');
    expect(Math.sign(platform.top - 300)).toBe(way);
    // Held low, so that the platform's home stays on the page.
    scene.game.limitCamera(scene.game.cameraY);
    scene.untilEvent('platform-burst');
    expect(scene.game.platforms).toEqual([]);
    scene.untilEvent('platform-returned');
    expect([platform.x, platform.top]).toEqual([270, 300]);
  });
});

describe('a magpie', () => {
  const robbery = () => {
    const scene = bouncing('sky', { x: 60 });
    return { scene, step: scene.platform('normal', { x: 200, top: 780 }) };
  };

  it('steals the step ahead, which comes back', () => {
    const { scene, step } = robbery();
    scene.monster({ variant: 'magpie', x: 440, bottom: 680 });
    scene.untilEvent('platform-burst');
    expect(scene.game.platforms).not.toContain(step);
    scene.untilEvent('platform-returned');
    expect(scene.game.platforms).toContain(step);
  });

  it('leaves alone a step that has something on it', () => {
    const { scene } = robbery();
    scene.item('spring', { x: 200, bottom: 780 });
    scene.monster({ variant: 'magpie', x: 440, bottom: 680 });
    scene.step(300);
    expect(scene.types).not.toContain('monster-wound-up');
  });
});

it('a huffer blows the hopper away only while it is level with it', () => {
  const scene = bouncing('sky', { x: 300 });
  const huffer = scene.monster({ variant: 'huffer', x: 80, bottom: 620 });
  scene.untilEvent('monster-acted');
  const [near, far] = [new Set(), new Set()];
  while (huffer.act === 'acting') {
    const distance = Math.abs(scene.hopper.y - huffer.y);
    scene.step();
    const isBlown = scene.hopper.velocityX - scene.game.wind > 1;
    (distance < 190 ? near : far).add(isBlown);
  }
  expect([[...near], [...far]]).toEqual([[true], [false]]);
});

describe('the storm', () => {
  const struck = (aside) => {
    const scene = inFinale('sky');
    scene.untilEvent('attack-warned');
    const [bolt] = scene.game.attacks;
    const warning = scene.until(() => ((scene.hopper.x = bolt.x + aside), bolt.isLive));
    scene.step(10);
    return { warning, hurts: hurts(scene) };
  };

  it('strikes the column that it has shown for a second', () => {
    expect(struck(0)).toEqual({ warning: secondsToTicks(1), hurts: ['storm'] });
  });

  it('misses a hopper that has stepped aside', () => {
    expect(struck(60).hurts).toEqual([]);
  });
});
