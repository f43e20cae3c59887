// The cost of a tick of Breakthrough with every perk held, at least 40 balls and at least 400 stars.
import { PAGE_WIDTH } from '../../src/engine/sim/units.ts';
import { createBreakthroughBot } from '../../src/entities/breakthrough/bot/breakthrough-bot.ts';
import { BreakthroughGame } from '../../src/entities/breakthrough/breakthrough-game.ts';
import { grant } from '../../src/entities/breakthrough/perks/kit.ts';
import { BREAKTHROUGH_2 } from '../../src/entities/breakthrough/rules/v2/breakthrough.ts';
import { skipClimb } from '../sweep/breakthrough/play.ts';
import { quantile } from '../sweep/sweep.ts';

const BALLS = 40;
const STARS = 400;
/** Two walls with sliders or attackers, and a guardian. */
const WALLS = [9, 11, 12];
const ROUNDS = 9;
const WARM_ROUNDS = 3;
/** Until the balls have spread over the arena. */
const LEAD_IN_TICKS = 150;
const TIMED_TICKS = 600;
const MAX_MS = 0.5;

function playRound(seed: number) {
  const game = new BreakthroughGame(BREAKTHROUGH_2, seed, WALLS[seed % WALLS.length]);
  const { field, hopper, starField } = game;
  for (const { name } of Object.values(BREAKTHROUGH_2.perks)) grant(game, name);
  skipClimb(game);
  hopper.hearts = hopper.maxHearts = Infinity;
  const bot = createBreakthroughBot(game);
  const ticks = [];
  while (game.tick < LEAD_IN_TICKS + TIMED_TICKS) {
    // Such a build would break any wall within a second, and leave nothing to time.
    for (const brick of game.bricks) brick.health = 1e6;
    for (let count = game.balls.length + field.waiting.length; count < BALLS + 4; count++) field.serveNow();
    while (game.stars.length < STARS)
      starField.spill({ x: game.random.between(0, PAGE_WIDTH), y: game.arena.barrier.bottom }, 12);
    const command = game.state === 'choosing' ? { choose: 0 } : bot();
    const [balls, stars, before] = [game.balls.length, game.stars.length, performance.now()];
    game.step(command);
    const ms = performance.now() - before;
    if (game.tick > LEAD_IN_TICKS && balls >= BALLS && game.arena.phase === 'fighting')
      ticks.push({ ms, balls, stars });
  }
  return ticks;
}

const ticks = Array.from({ length: ROUNDS }, (_, seed) => playRound(seed))
  .slice(WARM_ROUNDS)
  .flat();
const at = (figure: 'ms' | 'balls' | 'stars', share: number): number =>
  Number(
    quantile(
      ticks.map((tick) => tick[figure]),
      share,
    ).toFixed(3),
  );
console.table({
  ticks: ticks.length,
  'fewest balls': at('balls', 0),
  'fewest stars': at('stars', 0),
  'median ms': at('ms', 0.5),
  '90th percentile ms': at('ms', 0.9),
});
if (!(at('ms', 0.5) < MAX_MS)) {
  console.error(`The goal is under ${MAX_MS} ms.`);
  process.exitCode = 1;
}
