import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Playback } from '../../../../src/engine/replay/playback.ts';
import { Recorder } from '../../../../src/engine/replay/recording.ts';
import { isOver } from '../../../../src/engine/sim/game.ts';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { rivalBot } from '../../../../src/entities/climb/duel/bot/duel-bot.ts';
import { TEMPERS } from '../../../../src/entities/climb/duel/bot/tempers.ts';
import { Match } from '../../../../src/entities/climb/duel/match.ts';
import { DUEL_MODE } from '../../../../src/entities/climb/duel/mode.ts';
import { Round } from '../../../../src/entities/climb/duel/round.ts';
import { Rival } from '../../../../src/entities/climb/duel/bot/rival.ts';
import { DUEL_2 } from '../../../../src/entities/climb/rules/v2/duel.ts';
import { gameOf } from '../../../../src/entities/mode.ts';
import { createGame, generateCourse } from '../../../../src/headless.ts';

function until(match, holds, ...commands) {
  const events = [];
  while (!holds()) events.push(...match.step(...commands));
  return events;
}

/** Plays a round for each of `winners`. A null is a draw. */
function settle(winners, opponent = 'friend') {
  const match = new Match(DUEL_2, 1, opponent);
  const events = winners.flatMap((winner) => {
    until(match, () => match.phase === 'race');
    for (const hopper of match.climb.hoppers) if (hopper.player !== winner) hopper.beatenBy = 'ink';
    return match.step();
  });
  return { match, events };
}

it('counts each round in, and nobody moves until then', () => {
  const { match } = settle([0]);
  until(match, () => match.phase === 'countdown');
  for (const game of [new Match(DUEL_2, 1), match]) {
    const { entities } = game.snapshot();
    const events = until(game, () => game.phase === 'race', { steer: 1 }, { steer: -1, use: true });
    expect(events.map(({ type, beatsLeft }) => beatsLeft ?? type)).toEqual([3, 2, 1, 'round-began']);
    expect(game.snapshot().entities).toEqual(entities);
  }
});

it.each([
  [[0, 0, 0], { player: 0, isSweep: true, isComeback: false }],
  [[0, 1, 1, 0, 1], { player: 1, isSweep: false, isComeback: false }],
  [[1, 1, 0, 0, 0], { player: 0, isSweep: false, isComeback: true }],
  [[1, null, null], { player: 1, isSweep: false, isComeback: false }],
])('is won after the rounds %j', (winners, won) => {
  expect(settle(winners.slice(0, -1)).match.state).toBe('playing');
  const { match, events } = settle(winners, 'hard');
  expect(match).toMatchObject({ state: 'won', winner: won.player });
  expect(events.at(-1)).toEqual({ type: 'match-won', opponent: 'hard', ...won });
  expect(match.step()).toEqual([]);
});

it('is drawn when both get their third round at once', () => {
  const { match, events } = settle([0, 1, 0, 1, null]);
  expect(match).toMatchObject({ state: 'won', winner: null });
  expect(events.at(-1).type).toBe('round-drawn');
});

it('begins in the notebook, and never plays a world twice', () => {
  const worlds = (seed) => new Match(DUEL_2, seed).fixtures.map(({ theme }) => theme.name);
  expect(worlds(1)[0]).toBe('notebook');
  expect(new Set(worlds(1)).size).toBe(5);
  expect(worlds(2)).not.toEqual(worlds(1));
});

it('gives the course of its first round', () => {
  const run = { mode: 'duel', rules: 2, seed: 4 };
  const platforms = createGame(run)
    .snapshot()
    .entities.filter(({ kind }) => kind === 'platform');
  expect(generateCourse({ ...run, height: 20_000 }).slice(0, platforms.length)).toEqual(platforms);
});

it('counts only a match against the bot, and remembers who was beaten', () => {
  const credit = (...match) => DUEL_MODE.credit(settle(...match).match);
  expect(credit([0, 0, 0])).toEqual({ isRanked: false, isTallied: false });
  expect(credit([1, 1, 1], 'easy')).toEqual({ isRanked: false, isTallied: true });
  expect(credit([0, 0, 0], 'easy').feats).toEqual({ 'duel:easy': 1 });
});

it('refuses a bot that it does not know', () => {
  expect(() => gameOf(DUEL_MODE, { mode: 'duel', rules: 2, seed: 1, start: { bot: 'brutal' } })).toThrow();
});

const rivalsOf = (round, temper) => round.climb.hoppers.map((hopper) => new Rival(round, hopper, temper));

it.each(DUEL_2.themes)('a round in the $name has no monsters, ends in time, and favours no seat', (theme) => {
  const isFairAndFinite = (seed, temper) => {
    const [round, swapped] = [new Round(DUEL_2, theme, seed), new Round(DUEL_2, theme, seed)];
    const [left, right] = swapped.climb.hoppers;
    [left.x, right.x] = [right.x, left.x];
    const rivals = rivalsOf(round, temper);
    while (!isOver(round.climb) && round.climb.tick < secondsToTicks(50)) {
      const commands = rivals.map((rival) => rival.next());
      round.step(commands);
      swapped.step(commands.toReversed());
    }
    const ends = ({ climb }) => climb.hoppers.map(({ x, y, hearts, state }) => ({ x, y, hearts, state }));
    expect(round.climb).toMatchObject({ state: 'won', monsters: [], items: [] });
    expect(ends(swapped).toReversed()).toEqual(ends(round));
  };
  fc.assert(fc.property(fc.nat(), fc.constantFrom(TEMPERS.easy, TEMPERS.hard), isFairAndFinite), {
    seed: 1,
    numRuns: 2,
  });
});

it('ends even if nobody plays', () => {
  const match = new Match(DUEL_2, 1);
  until(match, () => isOver(match) || match.tick > secondsToTicks(250));
  expect(match.state).toBe('won');
});

it('has a hard bot that beats the easy one, in a match that replays and clones as it was played', () => {
  const match = new Match(DUEL_2, 5, 'hard');
  const recorder = new Recorder(match, 2);
  const bots = [rivalBot(match, 0, TEMPERS.easy), rivalBot(match, 1, TEMPERS.hard)];
  while (!isOver(match)) {
    const commands = bots.map((bot) => bot());
    match.step(...commands);
    recorder.record(commands);
  }
  expect(match.winner).toBe(1);

  const playback = new Playback(recorder.recording, new Match(DUEL_2, 5, 'hard'));
  playback.seek(Infinity);
  // From a copy that was made in the middle.
  playback.seek(3000);
  while (!playback.isDone) playback.step();
  expect(playback.divergedAt).toBeUndefined();
  expect(playback.game.snapshot()).toEqual(match.snapshot());
});
