// An arena of rules 2 with a wall of its own, so that tuning the real walls changes no test of a perk.
import { BreakthroughGame } from '../../../../src/entities/breakthrough/breakthrough-game.ts';
import { grant } from '../../../../src/entities/breakthrough/perks/kit.ts';
import { BREAKTHROUGH_2 } from '../../../../src/entities/breakthrough/rules/v2/breakthrough.ts';
import { skipClimb } from '../../../../tools/sweep/breakthrough/play.ts';
import { fallingBall, next, play } from '../scene.ts';

export const HEALTH = 50;
const PLAIN_WALL = { name: 'plain', from: 1, until: Infinity, rows: Array(3).fill('1'.repeat(12)) };
const RULES = { ...BREAKTHROUGH_2, wall: { ...BREAKTHROUGH_2.wall, patterns: [PLAIN_WALL], memory: 0 } };

export function newGame(perks, kit?) {
  const game = new BreakthroughGame(RULES, 1, 1, { kit });
  for (const name of perks) grant(game, name);
  return game;
}

/** Begins the next arena, with tough bricks, one ball and a multiplier of 10. */
export function enter(game) {
  for (const brick of game.bricks) brick.health = HEALTH;
  game.starField.stars.length = 0;
  game.hopper.x = 203;
  skipClimb(game);
  next(game, 'served');
  game.field.waiting.fill(Infinity);
  game.combo.set(10);
  return game;
}

/** Takes the balls out of play, and serves no more. */
export function benchBalls({ field, kit }) {
  field.balls.length = 0;
  field.waiting = Array(kit.stats.balls).fill(Infinity);
}

export function head(game) {
  const ball = fallingBall(game, game.hopper.x, game.hopper.top - 10);
  game.step({});
  return ball;
}

export function dive(game) {
  game.step({});
  game.step({ use: true });
  while (game.dive.state === 'diving') game.step({});
}

export function smash(game) {
  dive(game);
  return head(game);
}

export function loseBall(game) {
  fallingBall(game, 30, game.ink.y - 30);
  game.step({});
}

export const brickAt = (game, column, row = 2) =>
  game.bricks.find(({ placed }) => placed.column === column && placed.row === row);

/** Puts the ball just under a brick, rising, and plays until it has hit. */
export function hit(game, ball, brick = brickAt(game, 1)) {
  Object.assign(ball, { x: brick.x, y: brick.bottom - ball.radius - 1, direction: { x: 0, y: 1 } });
  return play(game, 2);
}

/** A launched attack that stands still at a place. */
export function attack(game, { x, y }) {
  const drip = {
    name: 'drip',
    width: 20,
    height: 20,
    warningTicks: 1,
    lifeTicks: 500,
    aim: () => [{ x, y }],
  };
  game.threats.announce(drip, 'dripper', game.bricks[0]);
  return play(game, 3);
}

export function clearWall(game) {
  for (const brick of [...game.bricks]) game.field.strike(brick, { by: 'blast', damage: Infinity });
  next(game, 'wall-cleared');
}

export const damaged = (game) => game.bricks.filter(({ health }) => health < HEALTH);
export const damage = (game) => 36 * HEALTH - game.bricks.reduce((sum, { health }) => sum + health, 0);

/** On the page, or caught. */
export const starsMade = (game) => game.stars.reduce((sum, { worth }) => sum + worth, game.starsCaught);

export function starsFromBrick(game, brick = brickAt(game, 11)) {
  const before = starsMade(game);
  game.field.strike(brick, { by: 'blast', damage: Infinity });
  return starsMade(game) - before;
}
