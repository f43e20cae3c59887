import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { normalise } from '../../../src/engine/sim/vec.ts';
import { BricksGame } from '../../../src/entities/bricks/bricks-game.ts';
import { BRICKS_1 } from '../../../src/entities/bricks/rules/v1/bricks.ts';

const LEGEND = {
  E: { kind: 'solid' },
  '#': { kind: 'wall' },
  '@': { kind: 'chaos' },
  '*': { kind: 'explosive' },
  '!': { kind: 'growing' },
  v: { kind: 'invisible', health: 4 },
  z: { kind: 'healing', health: 3 },
};

/** Rows of nine cells are 60 × 40 px. A digit is a brick of that many hits. */
export function levelOf(grid, legend = {}, obstacles = []) {
  const bricks = grid.flatMap((line, row) =>
    [...line].flatMap((character, column) => {
      const spec = legend[character] ?? LEGEND[character] ?? { health: Number(character) };
      return character === '.' ? [] : [{ column, row, kind: 'normal', health: 1, ...spec }];
    }),
  );
  return { name: 'Test', author: '', columns: grid[0].length, rows: grid.length, bricks, obstacles };
}

export const SPEED = 500;
/** A steady ball, no drops by chance, and no help. */
export const QUIET = {
  ...BRICKS_1,
  ball: { ...BRICKS_1.ball, serveSpeed: SPEED, speedGain: 0 },
  drop: { ...BRICKS_1.drop, splitChance: 0 },
  help: {
    ...BRICKS_1.help,
    nudgeTicks: 1e9,
    pierceTicks: 1e9,
    lightningTicks: 1e9,
    lastBricks: 0,
    hopelessTicks: 1e9,
  },
};

export const scene = (grid = ['7........'], legend = {}, rules = QUIET, seed = 1) =>
  new BricksGame(rules, seed, [levelOf(grid, legend)]);

/** Puts the first ball in flight at a place of the test's choosing. */
export function throwBall(game, x, y, direction = { x: 0, y: 1 }) {
  const [ball] = game.balls;
  ball.effects.end(game.field, ({ holds }) => holds);
  return Object.assign(ball, { x, y, direction: normalise(direction), idleRebounds: 0 });
}

export const brickAt = (game, column, row) => game.field.wall.grid.at({ column, row });

/** Throws the ball at a brick's underside, and gives the events of the tick in which they meet. */
export function hit(game, column, row) {
  const brick = brickAt(game, column, row);
  throwBall(game, brick.x, brick.bottom - game.balls[0].radius - 1);
  return game.step({});
}

/** Keeps the ball on the paddle, out of the way. */
export function park(game) {
  const [ball] = game.balls;
  ball.effects.apply({ name: 'parked', ticks: Infinity, stacking: 'refresh', holds: true }, game.field);
}

export const play = (game, seconds, command = {}) =>
  Array.from({ length: secondsToTicks(seconds) }, () => game.step(command)).flat();

/** Plays until an event of `type`, and gives it. `player` is a command or makes one. */
export function until(game, type, player = {}, seconds = 10) {
  for (let tick = 0; tick < secondsToTicks(seconds); tick++) {
    const event = game.step(typeof player === 'function' ? player() : player).find((e) => e.type === type);
    if (event) return event;
  }
  throw new Error(`No ${type} within ${seconds} s.`);
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

/** Follows the first ball, and does not aim. */
export const follower = (game) => () => ({ pointerX: game.balls[0].x, fire: true });
