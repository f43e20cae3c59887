import { describe, expect, it } from 'vitest';
import { arcadeScene } from '../scene.ts';

/** A hopper that bounces on the spot, low on the page. */
function bouncing() {
  const scene = arcadeScene({ x: 100, feet: 100 });
  scene.platform('normal', { x: 100, top: 100 });
  return scene;
}

describe('a vertical mover', () => {
  it.each([-0.8, 0.8])('is landed on at its top edge, wherever it has got to at %d px a tick', (velocity) => {
    const scene = arcadeScene({ feet: 150 });
    const platform = scene.platform('vertical', { top: 100 });
    platform.lift = { min: 85, max: 185, start: 120, velocity, swings: true };
    const heights = Array.from({ length: 12 }, () => {
      scene.untilEvent('landed');
      expect(scene.hopper.bottom).toBe(platform.top);
      return platform.top;
    });
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(20);
  });
});

describe('a countdown platform', () => {
  it('waits until it is well on the page', () => {
    const scene = bouncing();
    const [low, high] = [770, 780].map((top) => scene.platform('countdown', { x: 400, top }));
    scene.step();
    expect([low.secondsLeft, high.secondsLeft]).toEqual([3, null]);
  });

  it('bears any number of bounces for 3 s, and then bursts', () => {
    const scene = arcadeScene({ feet: 100 });
    const platform = scene.platform('countdown', { top: 100 });
    scene.step(1 + 125);
    expect(platform.secondsLeft).toBe(2);
    expect(scene.untilEvent('platform-burst')).toBe(250);
    scene.untilEvent('game-over');
    expect(scene.types).toEqual(['landed', 'landed', 'landed', 'platform-burst', 'game-over']);
  });

  it('comes back after 2.5 s with a whole fuse', () => {
    const scene = bouncing();
    const platform = scene.platform('countdown', { x: 400, top: 300 });
    scene.untilEvent('platform-burst');
    expect(scene.game.platforms).not.toContain(platform);
    expect(scene.untilEvent('platform-returned')).toBe(313);
    expect(scene.game.platforms).toContain(platform);
    expect(platform.secondsLeft).toBe(3);
  });
});

describe('a disappearing platform', () => {
  it('comes back, so that a missed jump is no dead end', () => {
    const scene = bouncing();
    scene.platform('disappearing', { x: 100, top: 170 });
    scene.step(700);
    const story = scene.events.map(({ type, variant }) => (type === 'landed' ? variant : type));
    expect(story.slice(0, 5)).toEqual([
      'disappearing',
      'normal',
      'normal',
      'platform-returned',
      'disappearing',
    ]);
  });

  it('stays away once its place has left the page', () => {
    const scene = arcadeScene({ falling: true });
    scene.platform('disappearing', { top: 290 });
    scene.untilEvent('landed');
    scene.boost('jetpack');
    scene.untilEvent('boost-ended');
    expect(scene.types).not.toContain('platform-returned');
  });
});

describe('a thorn', () => {
  it('is passed from below, and gives a jump for a heart from above', () => {
    const scene = arcadeScene();
    scene.platform('thorn', { top: 450 });
    scene.untilEvent('landed');
    expect(scene.events).toMatchObject([{ type: 'landed' }, { type: 'hurt', variant: 'thorn' }]);
    expect(scene.hopper).toMatchObject({ hearts: 2, state: 'rising', bottom: 450 });
  });

  it('can take the last heart', () => {
    const scene = arcadeScene({ feet: 100 });
    scene.platform('thorn', { top: 100 });
    scene.untilEvent('game-over');
    expect([scene.hopper.hearts, scene.events.at(-1).cause]).toEqual([0, 'thorn']);
  });
});
