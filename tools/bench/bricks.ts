// The cost of a tick with 200 balls in play, among 1,000 bricks and among 4,000.
import { createBricksBot } from '../../src/entities/bricks/bot/bricks-bot.ts';
import { BricksGame } from '../../src/entities/bricks/bricks-game.ts';
import { MAX_GRID_SIDE, MAX_HEALTH, type Level } from '../../src/entities/bricks/levels/level.ts';
import { BRICKS_1 } from '../../src/entities/bricks/rules/v1/bricks.ts';
import { quantile } from '../sweep/sweep.ts';

const BALLS = 200;
const SIZES = [1000, 4000];
const ROUNDS = 12;
const WARM_ROUNDS = 2;
/** Until the balls have spread over the field. */
const LEAD_IN_TICKS = 250;
const TIMED_TICKS = 400;
const MAX_MS = 1;
const MAX_RATIO = 1.5;

/** Filled from the bottom row up, so that at either size the balls hit bricks equally often. */
const levelOf = (count: number): Level => ({
  name: `${count} bricks`,
  author: '',
  columns: MAX_GRID_SIDE,
  rows: MAX_GRID_SIDE,
  obstacles: [],
  bricks: Array.from({ length: count }, (_, index) => ({
    column: index % MAX_GRID_SIDE,
    row: MAX_GRID_SIDE - 1 - Math.floor(index / MAX_GRID_SIDE),
    kind: 'normal',
    health: MAX_HEALTH,
  })),
});

function playRound(count: number, seed: number) {
  const game = new BricksGame(BRICKS_1, seed, [levelOf(count)]);
  const bot = createBricksBot(game);
  const ms = [];
  let hits = 0;
  while (game.tick < LEAD_IN_TICKS + TIMED_TICKS) {
    const isTimed = game.tick >= LEAD_IN_TICKS;
    while (game.balls.length < Math.min(BALLS, game.tick)) game.field.give('extra-ball');
    const command = bot();
    const before = performance.now();
    const events = game.step(command);
    if (!isTimed) continue;
    ms.push(performance.now() - before);
    hits += events.filter(({ type }) => type === 'brick-hit' || type === 'brick-broke').length;
  }
  return { count, ms, hits, standing: game.bricks.length };
}

// The sizes take turns, so that a busy spell of the machine falls on both.
const rounds = Array.from({ length: ROUNDS }, (_, seed) => SIZES.map((count) => playRound(count, seed)))
  .slice(WARM_ROUNDS)
  .flat();
const rows = SIZES.map((bricks) => {
  const own = rounds.filter(({ count }) => count === bricks);
  const ms = own.flatMap((round) => round.ms);
  return {
    bricks,
    'fewest standing': Math.min(...own.map(({ standing }) => standing)),
    'hits a tick': Number((own.reduce((sum, { hits }) => sum + hits, 0) / ms.length).toFixed(2)),
    'median ms': Number(quantile(ms, 0.5).toFixed(3)),
    '90th percentile ms': Number(quantile(ms, 0.9).toFixed(3)),
  };
});
console.table(rows);
const [few = NaN, many = NaN] = rows.map((row) => row['median ms']);
console.log(`Four times the bricks cost ${(many / few).toFixed(2)} times as much.`);
if (!(few < MAX_MS && many <= MAX_RATIO * few)) {
  console.error(`The goal is under ${MAX_MS} ms, and at most ${MAX_RATIO} times as much.`);
  process.exitCode = 1;
}
