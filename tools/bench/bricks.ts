// The cost of a tick with 200 balls in play, among 1,000 bricks and among 4,000, and with 30 obstacles that move.
import type { Command } from '../../src/engine/sim/command.ts';
import { createBricksBot } from '../../src/entities/bricks/bot/bricks-bot.ts';
import { BricksGame } from '../../src/entities/bricks/bricks-game.ts';
import {
  MAX_GRID_SIDE,
  MAX_HEALTH,
  type Level,
  type Obstacle,
} from '../../src/entities/bricks/levels/level.ts';
import { BRICKS_1 } from '../../src/entities/bricks/rules/v1/bricks.ts';
import { BRICKS_2 } from '../../src/entities/bricks/rules/v2/bricks.ts';
import { quantile } from '../sweep/sweep.ts';

const BALLS = 200;
const SCENES = [
  { rules: BRICKS_1, bricks: 1000, movers: 0 },
  { rules: BRICKS_1, bricks: 4000, movers: 0 },
  { rules: BRICKS_2, bricks: 1000, movers: 30 },
];
const ROUNDS = 12;
const WARM_ROUNDS = 2;
/** Until the balls have spread over the field. */
const LEAD_IN_TICKS = 250;
const TIMED_TICKS = 400;
const MAX_MS = 1;
const MAX_RATIO = 1.5;

type Scene = (typeof SCENES)[number];

/** Bars, crosses and discs that both slide and turn, in two rows that every ball must cross. */
function moverOf(index: number): Obstacle {
  const [x, y] = [2 + 2 * index, index % 2 ? 67 : 73];
  const bar = (right: number, down: number): Obstacle => ({
    type: 'polygon',
    points: [
      { x: x - right, y: y - down },
      { x: x + right, y: y - down },
      { x: x + right, y: y + down },
      { x: x - right, y: y + down },
    ],
  });
  const cross: Obstacle = { type: 'compound', parts: [bar(1.2, 0.2), bar(0.2, 1.2)] };
  const figure: Obstacle = [bar(1.2, 0.2), cross][index % 3] ?? {
    type: 'circle',
    centre: { x, y },
    radius: 0.8,
  };
  return { ...figure, slide: { by: { x: 3, y: 0 }, seconds: 1 }, turn: { seconds: 0.5 } };
}

/** Filled from the bottom row up, so that at either size the balls hit bricks equally often. */
const levelOf = ({ bricks: count, movers }: Scene): Level => ({
  name: `${count} bricks`,
  author: '',
  columns: MAX_GRID_SIDE,
  rows: MAX_GRID_SIDE,
  obstacles: Array.from({ length: movers }, (_, index) => moverOf(index)),
  bricks: Array.from({ length: count }, (_, index) => ({
    column: index % MAX_GRID_SIDE,
    row: MAX_GRID_SIDE - 1 - Math.floor(index / MAX_GRID_SIDE),
    kind: 'normal',
    health: MAX_HEALTH,
  })),
});

function fillWithBalls(game: BricksGame): void {
  while (game.balls.length < Math.min(BALLS, game.tick)) game.field.give('extra-ball');
}

/** The bot plays first and untimed, so that collecting its garbage is not charged to the rules. */
function commandsOf(game: BricksGame): Command[] {
  const bot = createBricksBot(game);
  return Array.from({ length: LEAD_IN_TICKS + TIMED_TICKS }, () => {
    fillWithBalls(game);
    const command = bot();
    game.step(command);
    return command;
  });
}

function playRound(scene: Scene, seed: number) {
  const game = new BricksGame(scene.rules, seed, [levelOf(scene)]);
  const ms = [];
  let hits = 0;
  let cpuMs = 0;
  for (const command of commandsOf(game.clone())) {
    const isTimed = game.tick >= LEAD_IN_TICKS;
    fillWithBalls(game);
    const cpuBefore = process.cpuUsage();
    const before = performance.now();
    const events = game.step(command);
    if (!isTimed) continue;
    ms.push(performance.now() - before);
    const { user, system } = process.cpuUsage(cpuBefore);
    cpuMs += (user + system) / 1000;
    hits += events.filter(({ type }) => type === 'brick-hit' || type === 'brick-broke').length;
  }
  return { scene, ms, cpuMs, hits, standing: game.bricks.length };
}

// The scenes take turns, so that a busy spell of the machine falls on all.
const rounds = Array.from({ length: ROUNDS }, (_, seed) => SCENES.map((scene) => playRound(scene, seed)))
  .slice(WARM_ROUNDS)
  .flat();
const rows = SCENES.map((scene) => {
  const own = rounds.filter((round) => round.scene === scene);
  const ms = own.flatMap((round) => round.ms);
  return {
    rules: scene.rules.version,
    bricks: scene.bricks,
    movers: scene.movers,
    'fewest standing': Math.min(...own.map(({ standing }) => standing)),
    'hits a tick': Number((own.reduce((sum, { hits }) => sum + hits, 0) / ms.length).toFixed(2)),
    'median ms': Number(quantile(ms, 0.5).toFixed(3)),
    '90th percentile ms': Number(quantile(ms, 0.9).toFixed(3)),
    'mean CPU ms': Number((own.reduce((sum, { cpuMs }) => sum + cpuMs, 0) / ms.length).toFixed(3)),
  };
});
console.table(rows);
const [few = NaN, many = NaN, moving = NaN] = rows.map((row) => row['median ms']);
console.log(`Four times the bricks cost ${(many / few).toFixed(2)} times as much.`);
if (!(Math.max(few, moving) < MAX_MS && many <= MAX_RATIO * few)) {
  console.error(`The goal is under ${MAX_MS} ms, and at most ${MAX_RATIO} times as much.`);
  process.exitCode = 1;
}
