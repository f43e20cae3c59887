import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { worldScene } from '../scene.ts';

/** The hopper bounces on a plain step. */
function bouncing(x = 100, feet = 200) {
  const scene = worldScene('blueprint', { x, feet });
  scene.platform('normal', { x, top: feet });
  return scene;
}

/** Sets a machine up as the course does. */
function lay(scene, variant, place) {
  const platform = scene.platform(variant, place);
  for (const behaviour of platform.rules.behaviours) behaviour.laid?.(platform, { speedFactor: 1 });
  return platform;
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

describe('a switch', () => {
  it.each([
    [100, 370],
    [480, 210],
    [260, 480],
  ])('at %i goes to %i and back, at landings elsewhere', (x, other) => {
    const scene = bouncing();
    const platform = lay(scene, 'switch', { x, top: 800 });
    const places = [1, 2, 3].map(() => {
      scene.untilEvent('landed');
      scene.step();
      return platform.x;
    });
    expect(places).toEqual([other, x, other]);
  });

  it('stays under a hopper that bounces on it', () => {
    const scene = worldScene('blueprint', { x: 100, falling: true });
    const platform = lay(scene, 'switch', { x: 100, top: 200 });
    scene.until(() => scene.game.landings === 3);
    expect([platform.x, scene.hopper.hearts]).toEqual([100, 3]);
  });
});

it.each([
  [120, 1],
  [420, -1],
])('a belt at %i throws the hopper toward the open page', (x, way) => {
  const scene = worldScene('blueprint', { x, falling: true });
  scene.platform('belt', { x, top: 200 });
  scene.untilEvent('landed');
  scene.until(() => scene.hopper.state === 'falling');
  expect((scene.hopper.x - x) * way).toBeGreaterThan(100);
});

it('a gear goes round a circle that is on the page, and never below where it was laid', () => {
  const scene = bouncing();
  const gear = lay(scene, 'gear', { x: 480, top: 815 });
  const heights = Array.from({ length: secondsToTicks(3) }, () => {
    scene.step();
    expect(Math.abs(distance(gear, { x: 420, y: 860 }) - 60)).toBeLessThan(2);
    return gear.y;
  });
  expect([Math.min(...heights), Math.max(...heights)].map(Math.round)).toEqual([800, 920]);
});

describe('a compass', () => {
  function drawing() {
    const scene = bouncing(60);
    const compass = scene.monster({ variant: 'compass', x: 400, bottom: 330 });
    scene.untilEvent('attack-began');
    return { scene, compass, lead: scene.game.attacks[0] };
  }

  it('swings its lead all the way round itself', () => {
    const { scene, compass, lead } = drawing();
    const quarters = new Set();
    while (!lead.gone) {
      expect(distance(lead, compass)).toBeCloseTo(190);
      quarters.add(`${lead.x > compass.x} ${lead.y > compass.y}`);
      scene.step();
    }
    expect(quarters.size).toBe(4);
  });

  it('takes its lead with it when it is killed', () => {
    const { scene, compass, lead } = drawing();
    compass.hitsLeft = 1;
    scene.untilEvent('monster-killed', { fire: true, aim: { x: 340, y: compass.y - scene.hopper.y } });
    expect([lead.gone, lead.ticksLive < lead.rules.ticks]).toEqual([true, true]);
  });
});

it.each([60, 480])("a tape shoots its blade out on the hopper's side, at %i", (x) => {
  const scene = bouncing(x);
  const tape = scene.monster({ variant: 'tape', x: 270, bottom: 560 });
  scene.untilEvent('attack-began');
  const [blade] = scene.game.attacks;
  expect(x < 270 ? blade.right : blade.left).toBe(x < 270 ? tape.left : tape.right);
});

describe('the crane', () => {
  function finale() {
    const { chapterHeight, finale } = worldScene().game.rules.tour;
    const feet = chapterHeight - finale.height;
    return { scene: bouncing(100, feet), feet };
  }

  it('drops a girder on a hopper that stays put, and swings the ball next', () => {
    const { scene } = finale();
    scene.untilEvent('hurt');
    scene.untilEvent('attack-began');
    const loads = scene.events.filter(({ type }) => type === 'attack-began').map(({ variant }) => variant);
    expect(loads).toEqual(['girder', 'wrecking-ball']);
    const [ball] = scene.game.attacks;
    const { boss } = scene.game.finale;
    expect(ball.x).toBeGreaterThan(boss.x);
    scene.until(() => ball.gone);
    expect(ball.x).toBeLessThan(boss.x);
  });

  it('cannot reach a hopper that is under a step', () => {
    const { scene, feet } = finale();
    scene.platform('normal', { x: 100, top: feet + 420 });
    scene.untilEvent('attack-blocked');
    expect([scene.game.attacks, scene.hopper.hearts]).toEqual([[], 3]);
  });
});
