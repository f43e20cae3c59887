import { afterEach, expect, it, vi } from 'vitest';
import { verify } from '../../src/cli/verify.ts';
import { writeReplay } from '../../src/engine/replay/replay-text.ts';
import { createBot, createGame } from '../../src/headless.ts';
import { record } from '../support/recording.ts';
import PINNED from '../fixtures/replays/pinned.json';

const game = createGame({ mode: 'classic', seed: 2 });
const replay = record(game, createBot(game), 1250);
const linkTo = (changes) => `https://example.org/#${writeReplay({ ...replay, ...changes })}`;

afterEach(() => vi.restoreAllMocks());

it('prints the true score of a link or a file, with the name as plain text', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await verify(linkTo({ name: 'A\u001b[2J' }));
  await verify('test/fixtures/replays/classic-v1.inkhop');
  expect(log.mock.calls.flat()).toEqual([
    `Score ${game.score}: classic, seed 2, 10.0 s, by A\uFFFD[2J`,
    expect.stringContaining(`Score ${PINNED['classic-v1.inkhop'].score}:`),
  ]);
});

it.each([
  [
    'a forged score',
    linkTo({ score: 999999 }),
    `The true score is ${game.score}, but the replay claims 999999.`,
  ],
  ['a run that plays otherwise', linkTo({ seed: 3 }), 'unverified'],
  ['a link with no replay', 'https://example.org/', 'not an Inkhop replay'],
  ['a missing file', 'no-such.inkhop', 'no such file'],
])('fails on %s', async (_, argument, cause) => {
  await expect(verify(argument)).rejects.toThrow(cause);
});

it.each([
  ['bricks', /^Score \d+: bricks, .* 1200 of it carried in and unchecked/],
  ['breakthrough', /^Score \d+: breakthrough, .* from a set start \(wall\)/],
  ['duel', /^Score \d+: duel, seed 3/],
  ['slow-daily', /the Daily of 2026-12-26, at the slower speed/],
])('verifies a replay of %s', async (name, line) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await verify(`test/fixtures/replays/${name}-v2.inkhop`);
  expect(log.mock.calls.flat()).toEqual([expect.stringMatching(line)]);
});

it('does not vouch for a link without a recording', async () => {
  await expect(verify(linkTo({ recording: undefined, score: 777 }))).rejects.toThrow('777');
});

it('verifies a link that mail has quoted, with words after it', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await verify(`> ${linkTo({}).replace(/.{24}/g, '$&\n> ')} Can you beat it?`);
  expect(log.mock.calls.flat()).toEqual([`Score ${game.score}: classic, seed 2, 10.0 s`]);
});
