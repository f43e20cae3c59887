import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rect } from '../../../src/engine/sim/collision/index.ts';
import { Random } from '../../../src/engine/sim/random.ts';
import { dot, length, normalise } from '../../../src/engine/sim/vec.ts';
import { Ball } from '../../../src/entities/balls/ball.ts';
import { MIN_RISE, steepen } from '../../../src/entities/balls/direction.ts';
import { fly } from '../../../src/entities/balls/flight.ts';
import { BrickGrid } from '../../../src/entities/balls/wall/brick-grid.ts';
import { BallWatch } from '../../../tools/soak/ball-watch.ts';
import { soakBricks } from '../../../tools/soak/bricks.ts';
import { ofType, play, QUIET, scene, throwBall, until } from '../bricks/scene.ts';

describe('a ball in flight', () => {
  it('calls each hook of its effects in turn', () => {
    const game = scene(['....7....']);
    const calls = [];
    const hooks = ['applied', 'tick', 'hitWall', 'hitBrick', 'hitPaddle', 'removed'];
    const spies = hooks.map((hook) => [hook, () => calls.includes(hook) || calls.push(hook)]);
    const ball = throwBall(game, 10, 400, { x: -1, y: 1 });
    ball.effects.apply(
      { name: 'spy', ticks: 250, stacking: 'add', ...Object.fromEntries(spies) },
      game.field,
    );
    game.step({});
    throwBall(game, 270, 800);
    play(game, 2);
    expect(calls).toEqual(hooks);
  });

  it('rebounds true from the seam between two bricks, and hits one of them', () => {
    const game = scene(['777777777']);
    const ball = throwBall(game, 120 - 41, 800, { x: 1, y: 1 });
    until(game, 'brick-hit');
    expect(ball.direction.x).toBeCloseTo(Math.SQRT1_2);
    expect(ball.direction.y).toBeCloseTo(-Math.SQRT1_2);
    expect(game.score).toBe(10);
  });

  it('meets many things in one tick, in order', () => {
    const rules = { ...QUIET, ball: { ...QUIET.ball, serveSpeed: 12_500 } };
    const game = scene(['777777777', '.........', '777777777'], {}, rules);
    throwBall(game, 270, 830);
    expect(ofType(game.step({}), 'brick-hit').map(({ y }) => y)).toEqual([870, 790, 870, 790, 870]);
  });

  it('does not repeat one path between solid bricks', () => {
    const game = scene(['7...E....', '.........', '....E....']);
    const ball = throwBall(game, 270, 830);
    play(game, 1);
    expect(ball.direction.x).not.toBe(0);
  });

  it('is never steepened back into what it leaves', () => {
    const unit = fc
      .integer({ min: 0, max: 6283 })
      .map((n) => ({ x: Math.cos(n / 1000), y: Math.sin(n / 1000) }));
    const leaves = fc.property(unit, unit, (direction, normal) => {
      fc.pre(dot(direction, normal) > 0);
      const steep = steepen(direction, normal);
      return Math.abs(steep.y) >= MIN_RISE && dot(steep, normal) > 0 && Math.abs(length(steep) - 1) < 1e-9;
    });
    fc.assert(leaves, { seed: 1, numRuns: 2000 });
  });

  it('needs no game: it flies among moved bricks a million pixels up, off any paddle', () => {
    const grid = new BrickGrid(1, 1, { width: 54, height: 34 }, { x: 0, y: 1e6 });
    grid.add(1, { column: 0, row: 0, kind: 'normal', health: 2 });
    grid.moveBy({ x: 200, y: 300 });
    const log = [];
    const shape = rect({ x: 0, y: 1e6 }, { x: 540, y: 10 });
    const world = {
      random: new Random(1),
      physics: QUIET.physics,
      solids: [{ surface: 'paddle', shape, aim: () => normalise({ x: 3, y: 4 }) }],
      bricksWithin: (bounds) => grid.within(bounds),
      strike: (brick) => log.push(brick.id),
      ballReturned: ({ chain }) => log.push(`chain ${chain}`),
    };
    const ball = new Ball(2, { x: 227, y: 1e6 + 100 }, 8, 700);
    for (let tick = 0; tick < 125; tick++) fly(ball, world);
    expect([log, ball.direction]).toEqual([[1, 'chain 1'], { x: 0.6, y: 0.8 }]);
  });
});

describe('the soak', () => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('finds no ball that misbehaves (seed %i)', (seed) => {
    const { fault, contacts } = soakBricks(seed, 1500);
    expect(fault).toBeUndefined();
    expect(contacts).toBeGreaterThan(0);
  });

  it.each([
    ['left the field', -5, 500],
    ['is inside a brick', 270, 830],
    ['passed through a brick', 270, 870],
    ['is inside the paddle', 270, 185],
    ['passed through the paddle', 270, 100],
  ])('would notice a ball that %s', (fault, x, y) => {
    const game = scene(['.........', '....7....']);
    const ball = throwBall(game, 270, 500);
    game.step = () => {
      Object.assign(ball, { x, y });
      return [];
    };
    expect(new BallWatch(game).step({})).toContain(fault);
  });
});
