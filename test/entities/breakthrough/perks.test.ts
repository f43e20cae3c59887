import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { PerkDeck } from '../../../src/entities/breakthrough/perks/perk-deck.ts';
import { BREAKTHROUGH_1 } from '../../../src/entities/breakthrough/rules/v1/breakthrough.ts';
import { arena, dropOnHead, fallingBall, next, play, totalHealth, typesOf } from './scene.ts';

const oneBall = (perks, health = 7) => arena({ perks, health, kit: { balls: 1 } });
const count = (events, type) => typesOf(events).filter((one) => one === type).length;

/** For each perk, something to measure in play, and what it is with no copy, one and two. */
const EFFECTS = {
  'extra-ball': [(perks) => count(play(arena({ perks }), secondsToTicks(2.1)), 'served'), 2, 3, 4],
  'quick-return': [
    (perks) => {
      const game = oneBall(perks);
      fallingBall(game, 40, game.arena.floorY);
      next(game, 'ball-lost');
      const lostAt = game.tick;
      next(game, 'served');
      return [game.tick - lostAt, 7 - next(game, 'brick-hit').health];
    },
    [250, 1],
    [84, 2],
    [28, 3],
  ],
  'heavy-ball': [
    (perks) => {
      const game = oneBall(perks);
      fallingBall(game, 30, game.arena.barrier.bottom - 20).direction = { x: 0, y: 1 };
      return 7 - next(game, 'brick-hit').health;
    },
    1,
    2,
    3,
  ],
  'hard-header': [
    (perks) => {
      const game = oneBall(perks);
      dropOnHead(game);
      return 7 - next(game, 'brick-hit').health;
    },
    2,
    3,
    4,
  ],
  'piercing-header': [
    (perks) => {
      const game = arena({ perks, wall: 4, health: 1, kit: { balls: 1 } });
      const { ball } = dropOnHead(game);
      Object.assign(ball, { x: 27, direction: { x: 0, y: 1 } });
      while (ball.direction.y > 0) game.step({});
      return ball.chain;
    },
    2,
    4,
    5,
  ],
  'split-header': [
    (perks) => {
      const game = oneBall(perks);
      for (let header = 0; header < 4; header++) dropOnHead(game);
      return game.balls.length;
    },
    1,
    2,
    3,
  ],
  'sharp-eye': [
    (perks) => {
      const game = oneBall(perks);
      const { ball } = dropOnHead(game, 50);
      const { x, bottom } = game.arena.barrier.weakest;
      const miss = ball.x + (ball.direction.x / ball.direction.y) * (bottom - ball.y) - x;
      return Math.round(miss / 20);
    },
    4,
    1,
    0,
  ],
  'big-head': [
    (perks) =>
      [55, 80, 105].filter((aside) => count(dropOnHead(oneBall(perks), aside).events, 'header')).length,
    1,
    2,
    3,
  ],
  'ball-magnet': [
    (perks) => {
      const game = oneBall(perks);
      const ball = fallingBall(game, 40, game.arena.barrier.bottom - 20);
      play(game, 30);
      return Math.round(10 * ball.direction.x);
    },
    0,
    2,
    4,
  ],
  'springy-floor': [
    (perks) => {
      const game = oneBall(perks);
      return [1, 2].filter(() => {
        const ball = fallingBall(game, 40, game.arena.floorY + 20);
        play(game, 10);
        return ball.direction.y > 0 && ball.variant === 'header';
      }).length;
    },
    0,
    1,
    2,
  ],
  'explosive-landing': [
    (perks) => {
      const game = arena({ perks, health: 7, kit: { balls: 0 } });
      const before = totalHealth(game);
      for (let landing = 0; landing < 8; landing++) next(game, 'landed');
      play(game, 20);
      return (before - totalHealth(game)) / 7;
    },
    0,
    6,
    9,
  ],
  'chain-lightning': [
    (perks) => {
      const game = oneBall(perks);
      const before = totalHealth(game);
      dropOnHead(game).ball.chain = 3;
      next(game, 'brick-hit');
      return before - totalHealth(game);
    },
    2,
    4,
    6,
  ],
  'slow-ink': [
    (perks) => {
      const game = oneBall(perks);
      const { y } = game.ink;
      play(game, secondsToTicks(4));
      return Math.round(game.ink.y - y);
    },
    38,
    30,
    24,
  ],
  blotter: [
    (perks) => {
      const game = arena({ perks, kit: { balls: 1, inkPace: 0 } });
      const y = (game.ink.y += 100);
      dropOnHead(game);
      play(game, 10);
      return Math.round(y - game.ink.y);
    },
    0,
    6,
    12,
  ],
  'spare-heart': [(perks) => oneBall(perks).hearts, 3, 4, 5],
};

const PERK_NAMES = Object.values(BREAKTHROUGH_1.perks).map(({ name }) => name);

describe('a perk', () => {
  it.each(PERK_NAMES)('%s has its effect, and stacks', (name) => {
    const [measure, ...expected] = EFFECTS[name];
    expect([[], [name], [name, name]].map(measure)).toEqual(expected);
  });

  it('is no longer offered once it is held in full', () => {
    const [open, ...full] = PERK_NAMES;
    const held = full.flatMap((name) => Array(BREAKTHROUGH_1.maxPerkCopies).fill(name));
    expect(new PerkDeck(BREAKTHROUGH_1, 1).deal(3, held)).toEqual([open]);
  });
});
