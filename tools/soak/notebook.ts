// One seeded stretch of Breakthrough's rules 2, with a random build, year and kit, and hearts that never run out.
import type { Command } from '../../src/engine/sim/command.ts';
import { Random } from '../../src/engine/sim/random.ts';
import { secondsToTicks } from '../../src/engine/sim/units.ts';
import { isShielded } from '../../src/entities/balls/index.ts';
import { createBreakthroughBot } from '../../src/entities/breakthrough/bot/breakthrough-bot.ts';
import { BreakthroughGame } from '../../src/entities/breakthrough/breakthrough-game.ts';
import { KIT_NAMES } from '../../src/entities/breakthrough/kinds.ts';
import { grant } from '../../src/entities/breakthrough/perks/kit.ts';
import { BREAKTHROUGH_2 } from '../../src/entities/breakthrough/rules/v2/breakthrough.ts';
import { findFault } from './breakthrough.ts';

const PERKS = Object.values(BREAKTHROUGH_2.perks);
const MOST_PERKS = 30;
const MAX_EVENTS_IN_A_TICK = 3000;

/** What must not last, and for how many seconds at most. Each gives the ids of what is doing it now. */
const LIMITS: readonly (readonly [
  fault: string,
  seconds: number,
  find: (game: BreakthroughGame) => number[],
])[] = [
  ['The hopper is stuck in a draught', 1, ({ arena }) => (arena.phase === 'leaving' ? [0] : [])],
  ['The hopper is stuck above a wall', 2, ({ arena }) => (arena.phase === 'cleared' ? [0] : [])],
  ['A dive does not end', 1, ({ hopper }) => (hopper.isDiving ? [0] : [])],
  [
    'No ball comes back',
    4,
    ({ arena, balls }) => (arena.phase === 'fighting' && balls.length === 0 ? [0] : []),
  ],
  [
    'A ball is trapped',
    30,
    ({ balls }) => balls.filter(({ idleRebounds }) => idleRebounds > 20).map(({ id }) => id),
  ],
  ['A threat does not end', 9, ({ threats }) => threats.all.map(({ id }) => id)],
  ['A shield does not end', 15, ({ bricks }) => bricks.filter(isShielded).map(({ id }) => id)],
  [
    'A star does not end',
    12,
    ({ stars }) => stars.filter(({ variant }) => variant !== 'hanging').map(({ id }) => id),
  ],
];
/** Between two looks at the limits. */
const LOOK_TICKS = 25;

/** Call it at each look. It tells what has lasted too long. */
export function watchLimits(game: BreakthroughGame): () => string | undefined {
  const since = LIMITS.map(() => new Map<number, number>());
  return () =>
    LIMITS.find(([, seconds, find], index) => {
      const { tick } = game.climb;
      const starts = new Map(find(game).map((id) => [id, since[index]?.get(id) ?? tick]));
      since[index] = starts;
      return [...starts.values()].some((start) => tick - start > secondsToTicks(seconds));
    })?.[0];
}

function findBadNumber({
  balls,
  hopper,
  multiplier,
  purse,
  rules,
  score,
  stars,
}: BreakthroughGame): string | undefined {
  const numbers = [score, hopper.x, hopper.y, ...balls.map(({ x, y }) => x + y)];
  if (!numbers.every(Number.isFinite) || purse < 0 || multiplier < 1) return 'A number is out of range';
  return balls.length > rules.ball.maxCount || stars.length > 2 * (rules.stars?.maxCount ?? 0)
    ? 'The page is overfull'
    : undefined;
}

/** The sloppy bot plays by turns with random commands, so that climbs, forks and shops are passed too. */
export function soakNotebook(seed: number, ticks: number) {
  const random = new Random(seed);
  const options = { year: random.integer(1, 8), kit: random.pick(KIT_NAMES) };
  const game = new BreakthroughGame(BREAKTHROUGH_2, seed, random.integer(1, 16), options);
  for (let count = random.integer(0, MOST_PERKS); count > 0; count--) {
    const perk = random.pick(PERKS, ({ name, maxCopies = 3 }) =>
      Number(game.perks.filter((held) => held === name).length < maxCopies),
    );
    if (perk) grant(game, perk.name);
  }
  const bot = createBreakthroughBot(game, { skill: 'sloppy' });
  const findOverdue = watchLimits(game);
  let whim: Command | undefined;
  let contacts = 0;
  let fault;
  while (!fault && game.tick < ticks && game.state !== 'won') {
    game.hopper.hearts = game.hopper.maxHearts = 9;
    if (random.chance(0.03))
      whim = random.chance(0.6)
        ? undefined
        : { steer: random.between(-1.5, 1.5), use: random.chance(0.4), choose: random.integer(0, 6) };
    const command = bot();
    const events = game.step(whim ?? command);
    contacts += events.filter(({ type }) => /^(brick-|wall-hit|header)/.test(type)).length;
    fault = events.length > MAX_EVENTS_IN_A_TICK ? 'Effects feed each other' : findFault(game);
    if (game.tick % LOOK_TICKS === 0) fault ??= findOverdue() ?? findBadNumber(game);
  }
  return { fault: fault && `Seed ${seed}, tick ${game.tick}. ${fault}.`, ticks: game.tick, contacts };
}
