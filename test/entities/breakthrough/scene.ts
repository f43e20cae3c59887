import { isOver } from '../../../src/engine/sim/game.ts';
import { BreakthroughGame } from '../../../src/entities/breakthrough/breakthrough-game.ts';
import { grant } from '../../../src/entities/breakthrough/perks/kit.ts';
import { BREAKTHROUGH_1 } from '../../../src/entities/breakthrough/rules/v1/breakthrough.ts';
import { skipClimb } from '../../../tools/sweep/breakthrough/play.ts';

/** A game one tick into the arena of `wall`. With `health`, every brick takes that many hits. */
export function arena({
  wall = 1,
  seed = 1,
  perks = [],
  health = 0,
  kit = {},
  rules = BREAKTHROUGH_1,
  year = 1,
} = {}) {
  const game = new BreakthroughGame(Object.freeze({ ...rules, kit: { ...rules.kit, ...kit } }), seed, wall, {
    year,
  });
  for (const name of perks) grant(game, name);
  if (health) for (const brick of game.bricks) brick.health = health;
  skipClimb(game);
  game.step({});
  return game;
}

/** The events of the next `ticks`. */
export const play = (game, ticks, command = {}) =>
  Array.from({ length: ticks }, () => game.step(command)).flat();

/** Plays on to the next event of `type`, and returns it. */
export function next(game, type, command = () => ({})) {
  for (let tick = 0; tick < 10_000 && !isOver(game); tick++) {
    const found = game.step(command()).find((event) => event.type === type);
    if (found) return found;
  }
  throw new Error(`No ${type} came.`);
}

/** The first ball, once it is served, as a plain one that falls straight down from (x, y). */
export function fallingBall(game, x, y) {
  if (game.balls.length === 0) next(game, 'served');
  const [ball] = game.balls;
  ball.effects.end(game.field, ({ name }) => name !== 'normal');
  return Object.assign(ball, { x, y, direction: { x: 0, y: -1 } });
}

/** Drops a ball `aside` from the hopper's middle, at its head, and plays that tick. */
export function dropOnHead(game, aside = 0) {
  if (game.balls.length === 0) next(game, 'served');
  const ball = fallingBall(game, game.hopper.x + aside, game.hopper.top - 20);
  return { ball, events: game.step({}) };
}

export function breakColumns(game, ...columns) {
  for (const brick of game.bricks.filter(({ placed }) => columns.includes(placed.column)))
    game.field.strike(brick, { by: 'blast', damage: Infinity });
}

export const totalHealth = (game) => game.bricks.reduce((sum, { health }) => sum + health, 0);
export const typesOf = (events) => events.map(({ type }) => type);
