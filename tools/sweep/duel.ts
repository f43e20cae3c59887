// Duel's newest rules: how long rounds last, whether a seat is favoured, and who beats each strength of the bot.
import { isOver, type CommandSource } from '../../src/engine/sim/game.ts';
import { secondsToTicks, TICKS_PER_SECOND } from '../../src/engine/sim/units.ts';
import { eachRound, rivalBot } from '../../src/entities/climb/duel/bot/duel-bot.ts';
import { TEMPERS, type Temper } from '../../src/entities/climb/duel/bot/tempers.ts';
import type { DuelEvent } from '../../src/entities/climb/duel/events.ts';
import { PRANK_KINDS, STRENGTHS } from '../../src/entities/climb/duel/kinds.ts';
import { Match } from '../../src/entities/climb/duel/match.ts';
import { DUEL_2 } from '../../src/entities/climb/rules/v2/duel.ts';
import { SLOPPY_HAND } from '../../src/entities/climb/bot/hand.ts';
import { quantile, type Sweep } from './sweep.ts';

const SWERVE_TICKS = secondsToTicks(0.7);

/** Arcade's sloppy hand. It takes the balloons that it happens on, and answers no prank. */
const SLOPPY: Temper = {
  hand: SLOPPY_HAND,
  ambition: 1,
  greed: 0,
  diving: 0,
  alertness: 0,
  reactionTicks: secondsToTicks(1),
};
const NEWCOMER: Temper = {
  ...SLOPPY,
  hand: { ...SLOPPY_HAND, delayTicks: secondsToTicks(0.25), placeError: 55 },
  ambition: 0.6,
  reactionTicks: secondsToTicks(2),
};
const SKILLED: Temper = {
  hand: { delayTicks: secondsToTicks(0.12), placeError: 20, easingDistance: 40 },
  ambition: 1,
  greed: 1,
  diving: 0.4,
  alertness: 0.9,
  reactionTicks: secondsToTicks(0.3),
};

type Player = (match: Match, player: number) => CommandSource;

const withTemper =
  (temper: Temper): Player =>
  (match, player) =>
    rivalBot(match, player, temper);

const PEOPLE = {
  blind: (match, player) =>
    eachRound(match, player, ({ climb }) => () => ({
      steer: Math.floor(climb.tick / SWERVE_TICKS) % 2 ? 1 : -1,
    })),
  newcomer: withTemper(NEWCOMER),
  sloppy: withTemper(SLOPPY),
  skilled: withTemper(SKILLED),
} satisfies Record<string, Player>;

function play(seed: number, ...players: Player[]) {
  const match = new Match(DUEL_2, seed);
  const bots = players.map((player, seat) => player(match, seat));
  const events: DuelEvent[] = [];
  const rounds = [];
  /** Who lost a heart first in this round. */
  let firstHurt: number | undefined;
  while (!isOver(match)) {
    for (const event of match.step(...bots.map((bot) => bot()))) {
      events.push(event);
      if (event.type === 'hurt') firstHurt ??= event.player;
      if (event.type !== 'round-won' && event.type !== 'round-drawn') continue;
      const { tick, winner, chapter } = match.climb;
      rounds.push({ seconds: tick / TICKS_PER_SECOND, winner, world: chapter.name, firstHurt });
      firstHurt = undefined;
    }
  }
  return { winner: match.winner, rounds, events };
}

type Played = ReturnType<typeof play>;

const shareOf = <Row>(rows: readonly Row[], holds: (row: Row) => boolean): number =>
  rows.filter(holds).length / rows.length;
const percent = (share: number): string => `${Math.round(100 * share)}%`;
const secondsOf = (matches: readonly Played[], world?: string): number[] =>
  matches.flatMap(({ rounds }) =>
    rounds.filter((round) => !world || round.world === world).map(({ seconds }) => seconds),
  );
const spread = (seconds: readonly number[]): string =>
  `${[0, 0.1, 0.5, 0.9, 1].map((share) => quantile(seconds, share).toFixed(0)).join(' / ')} s`;

export const sweepDuel: Sweep = (seeds) => {
  const figures: Record<string, string> = {};
  const wins: Record<string, number> = {};
  for (const [name, person] of Object.entries(PEOPLE)) {
    const cells = STRENGTHS.map((strength) => {
      const matches = seeds.map((seed) => play(seed, person, withTemper(TEMPERS[strength])));
      const share = (wins[`${name} ${strength}`] = shareOf(matches, ({ winner }) => winner === 0));
      return `${strength} ${percent(share)} (${quantile(secondsOf(matches), 0.5).toFixed(0)} s)`;
    });
    figures[`matches won by the ${name} player (median round)`] = cells.join(', ');
  }

  const even = STRENGTHS.flatMap((strength) => {
    const equal = withTemper(TEMPERS[strength]);
    const matches = seeds.map((seed) => play(seed, equal, equal));
    figures[`${strength} against itself, least / 10% / median / 90% / most`] = spread(secondsOf(matches));
    return matches;
  });
  const decided = even.flatMap(({ rounds }) => rounds).filter(({ winner }) => winner !== null);
  const leftWins = shareOf(decided, ({ winner }) => winner === 0);
  const comebacks = shareOf(decided, ({ winner, firstHurt }) => winner === firstHurt);
  const events = even.flatMap((match) => match.events);
  const count = (type: DuelEvent['type'], variant?: string): number =>
    events.filter(
      (event) => event.type === type && (!variant || ('variant' in event && event.variant === variant)),
    ).length;
  const aRound = (type: DuelEvent['type']): string => (count(type) / count('round-began')).toFixed(1);

  figures['even rounds won from the left seat'] = `${percent(leftWins)} of ${decided.length}`;
  figures['even rounds won by whoever lost a heart first'] = percent(comebacks);
  figures['in an even round'] =
    `${aRound('head-bounced')} head bounces, ${aRound('prank-thrown')} pranks, ${aRound('bomb-passed')} bombs passed`;
  figures['pranks that hit'] = PRANK_KINDS.map(
    (kind) => `${kind} ${percent(count('prank-hit', kind) / count('prank-thrown', kind))}`,
  ).join(', ');
  figures['median even round'] = DUEL_2.themes
    .map(({ name }) => `${name} ${quantile(secondsOf(even, name), 0.5).toFixed(0)} s`)
    .join(', ');

  const seconds = secondsOf(even);
  const goals = [
    quantile(seconds, 0.5) >= 20 && quantile(seconds, 1) <= 50,
    // Three standard deviations of a fair coin.
    Math.abs(leftWins - 0.5) <= 1.5 / Math.sqrt(decided.length),
    comebacks >= 0.2,
    (wins['newcomer easy'] ?? 0) >= 0.65,
    (wins['sloppy hard'] ?? 1) <= 0.25,
    (wins['blind medium'] ?? 1) <= 0.1,
  ];
  return { figures, passed: goals.every(Boolean) };
};
