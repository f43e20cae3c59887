import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { Ball } from '../../../src/entities/balls/ball.ts';
import { arena, breakColumns, dropOnHead, fallingBall, next, play, totalHealth, typesOf } from './scene.ts';

const degreesOffVertical = ({ direction }) => (Math.asin(Math.abs(direction.x)) * 180) / Math.PI;

describe('an arena', () => {
  it('pins the camera, with the wall out of jumping reach', () => {
    const game = arena({ kit: { balls: 0 } });
    const { cameraY } = game;
    for (let tick = 0; tick < 500; tick++) {
      game.step({});
      expect(game.hopper.top).toBeLessThan(game.arena.barrier.bottom - 50);
    }
    expect(game.cameraY).toBe(cameraY);
  });

  it('serves two balls of Bricks by itself, straight up at 700 px/s', () => {
    const game = arena();
    next(game, 'served');
    const [ball] = game.balls;
    expect(ball).toBeInstanceOf(Ball);
    expect(ball.direction).toEqual({ x: 0, y: 1 });
    expect(ball.speed).toBeCloseTo(700);
    next(game, 'served');
    expect(game.balls).toHaveLength(2);
  });

  it.each([
    [1, 380],
    [3, 428],
    [21, 620],
  ])('sends a ball off a brick of wall %i at %i px/s, 20–45° off vertical', (wall, speed) => {
    const game = arena({ wall, health: 7, kit: { balls: 1 } });
    for (const brick of game.bricks) delete brick.placed.effect;
    next(game, 'brick-hit');
    const [ball] = game.balls;
    expect(ball.speed).toBeCloseTo(speed);
    expect(degreesOffVertical(ball)).toBeGreaterThan(19.5);
    expect(degreesOffVertical(ball)).toBeLessThan(45.5);
  });

  it('lets a missed ball fall through the floor, and serves it again after 2 s', () => {
    const game = arena({ kit: { balls: 1 } });
    fallingBall(game, 40, game.arena.floorY + 100);
    next(game, 'ball-lost');
    const lostAt = game.tick;
    next(game, 'served');
    expect(game.tick - lostAt).toBe(secondsToTicks(2));
  });

  it('stops a boosted hopper at the wall, and breaks the bricks that it rams', () => {
    const game = arena({ kit: { balls: 0 } });
    const health = totalHealth(game);
    game.hopper.launch(game.rules.climb.items.find(({ variant }) => variant === 'trampoline'));
    next(game, 'rammed');
    expect(game.hopper.top).toBe(game.arena.barrier.bottom);
    expect(totalHealth(game)).toBeLessThan(health);
  });
});

describe('a header', () => {
  it('happens within a zone 100 px wide', () => {
    expect(typesOf(dropOnHead(arena(), 58).events)).toContain('header');
    expect(typesOf(dropOnHead(arena(), 62).events)).not.toContain('header');
  });

  it('flies at 750 px/s and does 2 damage', () => {
    const game = arena({ health: 7, kit: { balls: 1 } });
    expect(dropOnHead(game).ball.speed).toBeCloseTo(750);
    expect(next(game, 'brick-hit').health).toBe(5);
  });

  it('carries on through a broken brick, and keeps its chain, which multiplies the points', () => {
    const game = arena({ health: 2, kit: { balls: 1 } });
    const { ball } = dropOnHead(game);
    ball.chain = 4;
    expect(next(game, 'scored').points).toBe(50);
    expect(ball.direction.y).toBeGreaterThan(0);
    expect(next(game, 'scored').points).toBe(60);
  });

  it('goes the way of the side that it met, and leans toward the weakest spot', () => {
    const aim = (aside, weakColumn) => {
      const game = arena({ health: 7, kit: { balls: 1 } });
      for (const brick of game.bricks)
        if (brick.placed.column === weakColumn) game.field.strike(brick, { by: 'blast', damage: 6 });
      return dropOnHead(game, aside).ball.direction.x;
    };
    expect(aim(-40, 5)).toBeLessThan(aim(40, 5));
    expect(aim(0, 0)).toBeLessThan(-0.2);
    expect(aim(0, 9)).toBeGreaterThan(0.2);
  });
});

describe('the way out', () => {
  it('opens at a hole two columns wide, with a draught that reaches 300 px down', () => {
    const game = arena({ kit: { balls: 0 } });
    breakColumns(game, 0, 2);
    expect(typesOf(play(game, 3))).not.toContain('wall-opened');
    breakColumns(game, 1);
    next(game, 'wall-opened');
    expect(game.arena.draughts).toMatchObject([
      { left: 0, right: 162, bottom: game.arena.barrier.bottom - 300 },
    ]);
  });

  it('carries the hopper clear, and then waits for the choice of one of three perks', () => {
    const game = arena({ kit: { balls: 0 } });
    breakColumns(game, 4, 5);
    const { names } = next(game, 'perks-offered');
    const { entities } = game.snapshot();
    expect(game.hopper.bottom).toBeGreaterThan(game.arena.roofY);
    expect(new Set(names).size).toBe(3);

    play(game, 500, { steer: 1, fire: true, choose: 3 });
    expect(game.snapshot()).toMatchObject({ state: 'choosing', entities });
    game.step({ choose: 1 });
    expect(game).toMatchObject({ state: 'playing', perks: [names[1]], wallsCleared: 1 });
  });
});

describe('the ink', () => {
  it('rises faster at each wall', () => {
    const risen = [1, 4, 8].map((wall) => {
      const game = arena({ wall, kit: { balls: 0 } });
      const { y } = game.ink;
      play(game, secondsToTicks(2));
      return Math.round((game.ink.y - y) / 2 + 0.01);
    });
    expect(risen).toEqual([10, 20, 52]);
  });

  it('takes one heart, throws the hopper up and drops 100 px', () => {
    const game = arena({ kit: { balls: 0 } });
    expect(next(game, 'hurt').variant).toBe('ink');
    const y = game.ink.previousY;
    play(game, secondsToTicks(0.5));
    expect(game.hearts).toBe(2);
    expect(game.hopper.bottom).toBeGreaterThan(y + 300);
    expect(y - game.ink.y).toBeCloseTo(95, 0);
  });

  it('ends a run in which no wall opens', () => {
    expect(next(arena({ kit: { balls: 0 } }), 'game-over').cause).toBe('ink');
  });
});

describe('guardians', () => {
  it('are every fifth wall: three in turn, each with a body that moves', () => {
    const games = [5, 10, 15, 20].map((wall) => arena({ wall }));
    expect(games.map((game) => game.arena.guardian.name)).toEqual(['crab', 'serpent', 'jellyfish', 'crab']);
    for (const game of games) {
      const [before] = game.arena.barrier.bodies;
      play(game, 30);
      expect(before.kind).toBe('compound');
      expect(game.arena.barrier.bodies[0].bounds.left).not.toBeCloseTo(before.bounds.left);
    }
    expect(arena({ wall: 6 }).arena.guardian).toBeNull();
  });

  it('fall only to many blows on the weak spot, and give a heart back', () => {
    const game = arena({ wall: 5, kit: { balls: 0 } });
    const { weakSpot } = game.arena.guardian;
    const blast = (brick) => game.field.strike(brick, { by: 'blast', damage: Infinity });
    game.hopper.hearts = 1;
    game.bricks.forEach(blast);
    expect(typesOf(play(game, 30))).not.toContain('wall-opened');
    while (!weakSpot.gone) blast(weakSpot);
    expect(next(game, 'wall-cleared').guardian).toBe('crab');
    expect(game.hearts).toBe(2);
  });
});
