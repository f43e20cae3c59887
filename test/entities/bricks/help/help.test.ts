import { describe, expect, it } from 'vitest';
import { BRICKS_1 } from '../../../../src/entities/bricks/rules/v1/bricks.ts';
import { follower, hit, play, QUIET, scene, throwBall, until } from '../scene.ts';

const HELPED = { ...QUIET, help: BRICKS_1.help };

/** Keeps the ball in mid-air, so that it can do nothing. Gives each stage of help, and when it came. */
function stall(game, seconds) {
  const stages = [];
  for (let tick = 1; tick <= seconds * 125; tick++) {
    throwBall(game, 270, 400);
    for (const { type, stage } of game.step({})) if (type === 'help-came') stages.push([stage, tick / 125]);
  }
  return stages;
}

describe('the help', () => {
  it('grows while nothing happens, and goes with the first progress', () => {
    const game = scene(['777777777'], {}, HELPED);
    expect(stall(game, 20)).toEqual([
      ['nudge', 9],
      ['pierce', 14],
      ['lightning', 19],
    ]);
    expect([game.bricksLeft, game.help.bricksBroken]).toEqual([8, 1]);
    hit(game, 4, 0);
    expect([stall(game, 1), game.help.stage, game.balls[0].variant]).toEqual([[], 'none', 'normal']);
    expect(game.help.bricksBroken).toBe(2);
  });

  it('waits for the serve', () => {
    expect(play(scene(['777777777'], {}, HELPED), 25)).toEqual([]);
  });

  it('is held off only a little by hits that break nothing', () => {
    const game = scene(['777777777'], {}, HELPED);
    for (let column = 0; column < 5; column++) {
      hit(game, column, 0);
      stall(game, 5);
    }
    expect(game.bricksLeft).toBe(8);
  });

  it('takes no comfort from a hit that only undoes healing', () => {
    const game = scene(['z77777777'], {}, HELPED);
    hit(game, 0, 0);
    stall(game, 5);
    hit(game, 0, 0);
    expect(stall(game, 4)).toHaveLength(1);
  });

  it('soon bends the ball to one of the last bricks', () => {
    const game = scene(['1........'], {}, HELPED);
    expect(stall(game, 3)).toEqual([['nudge', 2.504]]);
    until(game, 'level-cleared', {}, 1.5);
    expect(game.help.bricksBroken).toBe(0);
  });

  it('leaves alone a ball that is coming down to the paddle', () => {
    const game = scene(['1........'], {}, HELPED);
    stall(game, 3);
    const ball = throwBall(game, 270, 700, { x: 0, y: -1 });
    play(game, 0.9);
    expect(ball.x).toBe(270);
  });

  it('lends a piercing ball early when only walls are in the way', () => {
    const game = scene(['....1....', '#########'], {}, HELPED);
    expect(until(game, 'brick-broke', follower(game), 6)).toMatchObject({ variant: 'wall', by: 'ball' });
  });

  it('strikes walled-in bricks early and ever faster, and spares the solid ones', () => {
    const game = scene([...Array(5).fill('777777777'), 'EEEEEEEEE'], {}, HELPED);
    until(game, 'level-cleared', follower(game), 15);
    expect([game.help.bricksBroken, game.bricks.length]).toEqual([45, 9]);
  });

  it('leaves most bricks to the player while a ball could reach them', () => {
    const game = scene(Array(5).fill('777777777'), {}, HELPED);
    stall(game, 29);
    expect(game.help.bricksBroken).toBe(5);
  });

  it('strikes a walled-in brick before one that the ball can reach', () => {
    const game = scene(['7E......7', 'EE......7'], {}, HELPED);
    stall(game, 18.9);
    expect(until(game, 'lightning').x).toBe(30);
  });
});
