import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { bouncing, hurts, inFinale, landedOn } from './stage.ts';

describe('a slab of ice', () => {
  it.each([-1, 1])(
    'skids on with a hopper that came in steering %i, and is there for its next landing',
    (steer) => {
      const { scene, platform, hopper } = landedOn('snow', 'ice', {
        x: 270 - steer * 130,
        at: 270 - steer * 100,
        command: { steer },
      });
      const from = platform.x;
      scene.untilEvent('landed');
      expect(steer * (platform.x - from)).toBeGreaterThan(100);
      expect(Math.abs(hopper.x - platform.x)).toBeLessThan(platform.width / 2);
    },
  );

  it('stays still under a hopper that drops straight onto its middle', () => {
    const { scene, platform } = landedOn('snow', 'ice');
    scene.step(50);
    expect(platform.x).toBe(270);
  });

  it("rebounds from the page's side", () => {
    const { scene, platform } = landedOn('snow', 'ice', { x: 490, at: 460 });
    scene.step(80);
    expect(platform.x).toBeLessThan(460);
  });
});

describe('an eave', () => {
  it('drops its one icicle on a hopper below, after a warning', () => {
    const scene = bouncing('snow');
    scene.platform('eave', { top: 860 });
    scene.untilEvent('attack-warned');
    expect(scene.untilEvent('attack-began')).toBeGreaterThanOrEqual(secondsToTicks(0.6));
    scene.step(secondsToTicks(5));
    expect(hurts(scene)).toEqual(['icicle']);
    expect(scene.types.filter((type) => type === 'attack-warned')).toHaveLength(1);
  });

  it('keeps its icicle when the hopper is too close to dodge', () => {
    const scene = bouncing('snow');
    scene.platform('eave', { x: 450, top: 500 });
    scene.step(200);
    expect(scene.types).not.toContain('attack-warned');
  });
});

it("a penguin slides the hopper's way, round the page's edge, and home", () => {
  const scene = bouncing('snow', { x: 60 });
  const penguin = scene.monster({ variant: 'penguin', x: 300, bottom: 640 });
  scene.untilEvent('monster-acted');
  const places = [];
  scene.until(() => (places.push(penguin.x), penguin.act === 'resting'));
  expect(places.findIndex((x) => x < 10)).toBeLessThan(places.findIndex((x) => x > 530));
  expect([penguin.x, penguin.bottom]).toEqual([300, 640]);
});

it("a snowman's hat flies out, and comes back to it", () => {
  const scene = bouncing('snow', { x: 60 });
  const snowman = scene.monster({ variant: 'snowman', x: 460, bottom: 600 });
  scene.untilEvent('monster-acted');
  const [hat] = scene.game.attacks;
  const distances = [];
  scene.until(() => (distances.push(Math.hypot(hat.x - snowman.x, hat.y - snowman.y)), hat.gone));
  expect(Math.max(...distances)).toBeGreaterThan(300);
  expect(distances.at(-1)).toBeLessThan(20);
});

describe('the avalanche', () => {
  const wave = (x) => {
    const scene = inFinale('snow', { x });
    scene.platform('normal', { x: 100, top: scene.game.cameraY + 1200 });
    scene.untilEvent('monster-acted');
    scene.until(() => scene.game.attacks.length === 0);
    return hurts(scene);
  };

  it('leaves a gap over a platform ahead', () => expect(wave(100)).toEqual([]));

  it.each([400, 420, 440])('has no way through at %i, away from the gap', (x) =>
    expect(wave(x)).toEqual(['avalanche']),
  );
});
