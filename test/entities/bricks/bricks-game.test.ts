import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/engine/sim/random.ts';
import { createBricksBot } from '../../../src/entities/bricks/bot/bricks-bot.ts';
import { BricksGame } from '../../../src/entities/bricks/bricks-game.ts';
import { BRICKS_1 } from '../../../src/entities/bricks/rules/v1/bricks.ts';
import { randomLevel } from '../../../tools/soak/random-level.ts';
import { follower, hit, levelOf, ofType, park, play, QUIET, scene, throwBall, until } from './scene.ts';

const miss = (game) => {
  throwBall(game, 20, 100, { x: 0, y: -1 });
  return until(game, 'hurt');
};

describe('a game of Bricks', () => {
  it('carries the ball on the paddle until it is served, and counts time from then', () => {
    const game = scene();
    const [ball] = game.balls;
    const offset = ball.x - game.paddle.x;
    play(game, 5, { pointerX: 100 });
    expect([ball.variant, game.playTicks]).toEqual(['held', 0]);
    expect(ball.x).toBeCloseTo(100 + offset);
    expect(ball.bottom).toBeCloseTo(game.paddle.top);
    expect(ofType(game.step({ fire: true }), 'served')).toHaveLength(1);
    expect(ball.y).toBeGreaterThan(ball.previousY);
    expect(game.playTicks).toBe(1);
  });

  it('speeds the ball up to a cap, and starts over after a miss', () => {
    const game = scene(['777777777', '777777777', '777777777'], {}, { ...QUIET, ball: BRICKS_1.ball });
    const player = follower(game);
    const speedAfter = (seconds) => {
      for (let tick = 0; tick < seconds * 125; tick++) game.step(player());
      return game.balls[0].speed;
    };
    expect(speedAfter(10)).toBeCloseTo(380, 0);
    expect(speedAfter(65)).toBe(620);
    miss(game);
    expect(game.balls[0].speed).toBe(340);
  });

  it('scores ten times the chain, which the paddle resets and a solid brick leaves alone', () => {
    const game = scene(['7...E....']);
    const scores = [0, 0, 4, 0].map((column) => hit(game, column, 0) && game.score);
    expect(scores).toEqual([10, 30, 30, 60]);
    throwBall(game, 270, 200, { x: 0, y: -1 });
    until(game, 'paddle-hit');
    hit(game, 0, 0);
    expect(game.score).toBe(70);
  });

  it('takes a life for the last ball only, and ends the effects with it', () => {
    const game = scene();
    for (const name of ['extra-ball', 'longer', 'split']) game.field.give(name);
    throwBall(game, 20, 100, { x: 0, y: -1 });
    until(game, 'ball-lost');
    expect(game.hearts).toBe(3);
    miss(game);
    expect(game).toMatchObject({ hearts: 2, livesLost: 1, runningEffects: [], hasSplit: true });
    expect(game.balls.map(({ variant }) => variant)).toEqual(['held']);
  });

  it('is lost with the third life, and then stays as it is', () => {
    const game = scene();
    for (let life = 0; life < 3; life++) miss(game);
    const end = game.snapshot();
    expect(end).toMatchObject({ state: 'lost', hearts: 0 });
    expect([game.step({ fire: true }), game.snapshot()]).toEqual([[], end]);
  });

  it('plays levels in order for a life each, and passes one with nothing to break', () => {
    const levels = [levelOf(['1.E.#.@..']), levelOf(['E#@......']), levelOf(['....1....'])];
    const game = new BricksGame(QUIET, 1, levels, { hearts: 2, score: 500 });
    expect(hit(game, 0, 0).slice(-2)).toMatchObject([
      { type: 'level-cleared', index: 0 },
      { type: 'level-started', index: 1 },
    ]);
    expect(game.step({})).toMatchObject([{ type: 'level-passed', index: 1 }, { type: 'level-started' }]);
    hit(game, 4, 0);
    expect(game).toMatchObject({ state: 'won', hearts: 4, score: 520 });
    expect(Object.isFrozen(levels[0])).toBe(false);
  });

  it('drops what the level says, for the paddle to catch or miss', () => {
    const game = scene(['7...d...d'], { d: { drop: 'life' } });
    hit(game, 4, 0);
    hit(game, 8, 0);
    park(game);
    expect(game.snapshot().entities.filter(({ kind }) => kind === 'drop')).toHaveLength(2);
    expect(ofType(play(game, 4), 'drop-caught')).toMatchObject([{ variant: 'life', x: 270 }]);
    expect([game.hearts, game.drops]).toEqual([4, []]);
  });

  it('drops a split from about 4% of bricks', () => {
    const game = scene(Array(50).fill('1'.repeat(60)), {}, BRICKS_1);
    for (const brick of [...game.bricks]) game.field.strike(brick, { by: 'bullet', damage: 1 });
    expect(game.drops.filter(({ variant }) => variant === 'split').length / 3000).toBeCloseTo(0.04, 1.7);
  });

  it('stores one split, which turns each flying ball into two at ±45° with its effects', () => {
    const game = scene();
    for (const name of ['split', 'split', 'fast']) game.field.give(name);
    game.step({ use: true });
    expect([game.balls.length, game.hasSplit]).toEqual([1, true]);
    throwBall(game, 270, 400);
    play(game, 0.1, { use: true });
    expect(game.balls.map(({ direction }) => direction.x.toFixed(3))).toEqual(['0.707', '-0.707']);
    game.balls[0].effects.end(game.field);
    expect(game.balls.map(({ variant }) => variant)).toEqual(['normal', 'fast']);
  });

  it('scales the ball to small cells', () => {
    const radii = [9, 30, 64].map((side) => scene(Array(side).fill('1'.repeat(side))).balls[0].radius);
    expect(radii).toEqual([9, 4, 4]);
    expect(scene(Array(18).fill('1'.repeat(20))).balls[0].radius).toBeCloseTo(5.83);
  });

  it.each([1, 2, 3, 4])('plays on in a clone exactly as in the original (seed %i)', (seed) => {
    const game = new BricksGame(BRICKS_1, seed, [randomLevel(new Random(seed))]);
    const bot = createBricksBot(game);
    for (let tick = 0; tick < 700; tick++) game.step(bot());
    const clone = game.clone();
    const commands = [];
    const events = Array.from({ length: 1000 }, (_, tick) => game.step((commands[tick] = bot())));
    expect(JSON.stringify(commands.map((command) => clone.step(command)))).toBe(JSON.stringify(events));
    expect(clone.snapshot()).toEqual(game.snapshot());
  });
});
