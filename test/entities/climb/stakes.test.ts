import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { arcadeScene, worldScene } from './scene.ts';

/** The hopper is about to land on a platform, and bounces on it from then on. */
function bouncing(scene = worldScene('notebook', { feet: 320, falling: true })) {
  scene.platform('normal', { top: 300 });
  return scene;
}

/** The height of its next rise, and the ticks that it takes. */
function measureRise(scene) {
  const from = scene.hopper.y;
  const ticks = scene.until(() => scene.hopper.state === 'falling');
  return { height: scene.hopper.y - from, ticks };
}

function takeStars(scene, count) {
  for (let star = 0; star < count; star++) scene.star({ y: scene.hopper.y });
  scene.step();
}

const count = (scene, type) => scene.types.filter((one) => one === type).length;

describe('a fall', () => {
  const falling = () => worldScene('notebook', { falling: true });

  it('costs a heart, and throws the hopper most of the way up the page, out of harm', () => {
    const scene = falling();
    scene.monster({ bottom: 300, x: 270 }).harmless = true;
    scene.hopper.y = 100;
    scene.untilEvent('rescued');
    scene.game.monsters[0].harmless = false;
    expect(measureRise(scene).height).toBeGreaterThan(700);
    expect([scene.hopper.hearts, scene.game.state]).toEqual([2, 'playing']);
  });

  it('ends the run with the last heart', () => {
    const scene = falling();
    scene.untilEvent('game-over');
    expect([count(scene, 'hurt'), count(scene, 'rescued'), scene.hopper.hearts]).toEqual([3, 2, 0]);
    expect(scene.events.at(-1).cause).toBe('fell');
  });

  it('is not stopped by a shield, which stays', () => {
    const scene = falling();
    scene.item('shield', { bottom: 300 });
    scene.untilEvent('rescued');
    expect([scene.hopper.hearts, scene.hopper.effects.has('shield')]).toEqual([2, true]);
  });
});

describe('shots', () => {
  it('are five, with fire held', () => {
    const scene = worldScene();
    scene.boost('trampoline');
    scene.step(secondsToTicks(1), { fire: true });
    expect(count(scene, 'shot')).toBe(5);
  });

  it('come back one to a landing, up to five', () => {
    const scene = bouncing();
    scene.hopper.shots = 3;
    const shots = [1, 2, 3].map(() => scene.untilEvent('landed') && scene.hopper.shots);
    expect(shots).toEqual([4, 5, 5]);
  });

  it('all come back at a stomp', () => {
    const scene = worldScene('notebook', { feet: 320, falling: true });
    scene.monster({ top: 300 });
    scene.hopper.shots = 0;
    scene.untilEvent('monster-killed');
    expect(scene.hopper.shots).toBe(5);
  });
});

describe('the dive', () => {
  it('drops straight down, whatever is steered, and sooner than a fall', () => {
    const [dive, fall] = [{ use: true, steer: 1 }, {}].map((command) => {
      const scene = bouncing(worldScene('notebook', { feet: 550, falling: true }));
      return { ticks: scene.untilEvent('landed', command), x: scene.hopper.x };
    });
    expect(dive.x).toBe(270);
    expect(dive.ticks).toBeLessThan(fall.ticks / 3);
  });

  it('bounces higher, in the same time', () => {
    const [dive, jump] = [{ use: true }, {}].map((command) => {
      const scene = bouncing();
      scene.untilEvent('landed', command);
      return measureRise(scene);
    });
    expect([dive.height, jump.height]).toEqual([416, 320]);
    expect(dive.ticks).toBe(jump.ticks);
  });

  it('comes once for a press that is held', () => {
    const scene = bouncing();
    scene.step(300, { use: true });
    expect(count(scene, 'dived')).toBe(1);
  });

  it('does not cut a boost short', () => {
    const scene = worldScene();
    scene.boost('spring');
    scene.step(1, { use: true });
    expect(scene.hopper.state).toBe('boosted');
  });

  it('cracks an armoured monster, which bullets and a plain stomp do not', () => {
    const scene = worldScene('notebook', { feet: 340, falling: true });
    const snapper = scene.monster({ variant: 'snapper', top: 300 });
    scene.step(1, { fire: true, aim: { x: 0, y: -1 } });
    scene.until(() => scene.hopper.state === 'rising');
    expect(scene.events.filter(({ type }) => type === 'monster-glanced').map(({ by }) => by)).toEqual([
      'bullet',
      'stomp',
    ]);
    scene.step(10);
    scene.untilEvent('monster-killed', { use: true });
    expect([snapper.gone, scene.hopper.hearts]).toEqual([true, 3]);
  });

  it('is not in rules 1', () => {
    const scene = bouncing(arcadeScene());
    scene.step(50, { use: true });
    expect(scene.types).not.toContain('dived');
  });
});

describe('the meter', () => {
  const { size, stomp, flight, holdTicks } = worldScene().game.rules.meter;

  it('is a flight when stars have filled it', () => {
    const scene = bouncing();
    takeStars(scene, size - 1);
    expect(scene.hopper.flying).toBe(false);
    takeStars(scene, 1);
    expect([scene.hopper.flying, scene.hopper.meter, scene.game.starsCaught]).toEqual([true, 0, size]);
    expect(measureRise(scene).height).toBeCloseTo(flight.rise.height);
  });

  it('does not fill in a flight, though the stars count', () => {
    const scene = bouncing();
    takeStars(scene, size);
    takeStars(scene, 3);
    expect([scene.hopper.meter, scene.game.starsCaught]).toEqual([0, size + 3]);
  });

  it('gains from a stomp, but not from a shot', () => {
    const meters = [{}, { fire: true, aim: { x: 0, y: -1 } }].map((command) => {
      const scene = worldScene('notebook', { feet: 550, falling: true });
      scene.monster({ top: 200 });
      scene.untilEvent('monster-killed', command);
      return scene.hopper.meter;
    });
    expect(meters).toEqual([stomp, 0]);
  });

  it('holds for a moment after a gain, and then drains away', () => {
    const scene = bouncing();
    takeStars(scene, 3);
    scene.step(holdTicks);
    expect(scene.hopper.meter).toBe(3);
    scene.untilEvent('meter-emptied');
    expect([scene.hopper.meter, scene.game.starsCaught]).toEqual([0, 3]);
  });

  it('is emptied by a hit', () => {
    const scene = worldScene();
    takeStars(scene, 5);
    scene.monster({ bottom: scene.hopper.top + 20 });
    scene.untilEvent('hurt');
    expect(scene.hopper.meter).toBe(0);
  });
});

it('a star is taken across the edge of the page', () => {
  const scene = worldScene('notebook', { x: 5 });
  scene.star({ x: 520, y: scene.hopper.y });
  scene.step();
  expect(scene.game.starsCaught).toBe(1);
});
