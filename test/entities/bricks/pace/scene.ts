import { BRICKS_2 } from '../../../../src/entities/bricks/rules/v2/bricks.ts';
import { QUIET, scene, throwBall, until } from '../scene.ts';

export const PACE = BRICKS_2.pace;
/** A steady ball, and no help. */
const PACED = { ...QUIET, version: 2, pace: PACE };

export const full = (character, columns, rows) => Array(rows).fill(character.repeat(columns));

/** A game whose heat is at the start of `step`. */
export function heated(step, grid, legend = {}) {
  const game = scene(grid, legend, PACED);
  game.field.pace.heat.set(PACE.heat.steps[step].from);
  return game;
}

/** Drops the ball on the paddle, and gives the heat that the return adds. */
export function returnOnce(game, command = {}, chain = 0) {
  const { heat } = game.field.pace;
  const before = heat.amount;
  throwBall(game, game.paddle.x, game.paddle.top + 25, { x: 0, y: -1 }).chain = chain;
  until(game, 'paddle-hit', command);
  return heat.amount - before;
}
