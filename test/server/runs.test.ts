import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CommandLog } from '../../src/engine/replay/command-log.ts';
import { readReplay, writeReplay } from '../../src/engine/replay/replay-text.ts';
import { dailyRun } from '../../src/entities/progress/daily.ts';
import { botRun } from '../../tools/host/replays.ts';
import { climb, expectFailure, post, rows, startService } from './service.ts';

const FIXTURES = 'test/fixtures/replays';
const top = async (player, board, choice = {}) =>
  rows((await player.call('board', { board, ...choice })).top);

it('takes a run from any new key, and gives it back', async () => {
  const { origin } = await startService();
  const run = { ...climb(), name: 'Ann' };
  const replay = writeReplay(run);
  const response = await fetch(`${origin}/api/runs`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${'k'.repeat(32)}`, 'Content-Type': 'application/json' },
    body: JSON.stringify({ replay }),
  });
  const { id, score } = await response.json();
  expect([response.status, score]).toEqual([201, run.score]);
  expect(await (await fetch(`${origin}/api/runs/${id}`)).json()).toEqual({ score, name: 'Ann', replay });
});

it('takes every released replay that has commands', async () => {
  const player = (await startService()).stranger();
  const texts = readdirSync(FIXTURES)
    .filter((file) => file.endsWith('.inkhop'))
    .map((file) => readFileSync(`${FIXTURES}/${file}`, 'utf8'))
    .filter((text) => readReplay(text).recording);
  expect(texts.length).toBeGreaterThan(5);
  for (const replay of texts)
    expect((await player.call('sendRun', { replay })).score).toBe(readReplay(replay).score);
});

it('ranks each version of the rules, and each speed, apart', async () => {
  const ann = await (await startService()).join('Ann');
  const runs = [{ rules: 1 }, { rules: 2 }, { rules: 2, isSlow: true }].map((spec, index) =>
    climb(200 + 150 * index, { mode: 'arcade', ...spec }),
  );
  for (const run of runs) await post(ann, run);
  for (const [index, board] of ['arcade-1', 'arcade-2', 'arcade-2-slow'].entries())
    expect(await top(ann, board)).toEqual([[1, 'Ann', runs[index].score]]);
});

it('counts a replay that is sent twice, even at once or in a link, as one run', async () => {
  const ann = await (await startService()).join('Ann');
  const replay = writeReplay(climb());
  const texts = [replay, replay, `Look! https://example.org/#${replay}\n`];
  const answers = await Promise.all(texts.map((text) => ann.call('sendRun', { replay: text })));
  expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
});

it("does not rank another player's commands, even with one added that does nothing", async () => {
  const { join } = await startService();
  const [ann, thief] = [await join('Ann'), await join('Thief')];
  const run = climb();
  await post(ann, run);
  const log = new CommandLog();
  for (let tick = 0; tick < run.recording.ticks; tick++)
    log.push({ ...run.recording.logs[0].at(tick), bump: tick === 7 });
  for (const copy of [{ name: 'Thief' }, { recording: { ...run.recording, logs: [log] } }, { isSlow: true }])
    expect(await post(thief, { ...run, ...copy })).not.toHaveProperty('place');
  expect(await top(ann, 'classic-1')).toEqual([[1, 'Ann', run.score]]);
  expect(await top(ann, 'classic-1-slow')).toEqual([]);
});

it('stores practice, but does not rank it', async () => {
  const ann = await (await startService()).join('Ann');
  const { id, score } = await post(
    ann,
    climb(200, { mode: 'arcade', rules: 2, start: { headStart: 60_000 } }),
  );
  expect((await ann.call('run', { id })).score).toBe(score);
  expect(await top(ann, 'arcade-2')).toEqual([]);
});

it("ranks a Daily on its own date, unless that is yet to come or the course is not that day's", async () => {
  const ann = await (await startService()).join('Ann');
  const [past, future] = ['2026-12-26', '2027-01-02'].map((day) => botRun(dailyRun(day), 300));
  await post(ann, past);
  expect(await top(ann, 'daily-2', { period: 'day', day: '2026-12-26' })).toEqual([[1, 'Ann', past.score]]);
  expect(await top(ann, 'daily-2', { period: 'day' })).toEqual([]);
  const plain = [1, 2].map((rules) => climb(300, { mode: 'arcade', rules, daily: '2026-12-30' }));
  for (const run of [future, ...plain]) expect(await post(ann, run)).not.toHaveProperty('place');
});

it('ranks points carried through Bricks only once the level that won them is proved', async () => {
  const { join } = await startService();
  const [ann, cheat] = [await join('Ann'), await join('Cheat')];
  const level = (start, ticks, seed = 1) => botRun({ mode: 'bricks', rules: 2, seed, start }, ticks);
  const first = level({ campaign: 0 }, Infinity);
  const carried = { score: first.score, hearts: first.hearts };
  const second = level({ campaign: 1, carried }, 600);
  await post(ann, first);
  await post(ann, second);
  await post(ann, level({ campaign: 1, carried: { ...carried, score: 9_000_000 } }, 600));
  await post(cheat, level({ campaign: 1, carried }, 600, 2));
  expect(second.score).toBeGreaterThan(first.score);
  expect(await top(ann, 'bricks-2')).toEqual([[1, 'Ann', second.score]]);
});

describe('a bad replay', () => {
  const run = climb(1200);
  const text = writeReplay(run);

  it.each([
    ['a higher score', writeReplay({ ...run, score: 999_999 }), 422, 'unproved', /true score is \d+/],
    ['another seed', writeReplay({ ...run, seed: 2 }), 422, 'unproved', /no longer plays/],
    ['no commands', writeReplay({ ...run, recording: undefined }), 400, 'bad-input', /no commands/],
    ['unknown rules', writeReplay({ ...run, rules: 99 }), 422, 'newer', /newer/],
    ['its end cut off', text.slice(0, -9), 400, 'bad-input', /cut off/],
    [
      'four hours',
      writeReplay({ ...run, recording: { ...run.recording, ticks: 1_800_000 } }),
      413,
      'too-large',
      /3 hours/,
    ],
    ['too many bytes', text + 'A'.repeat(20_000_000), 413, 'too-large', /2000000 bytes/],
  ])('with %s is refused, and the cause is named', async (_, replay, status, cause, words) => {
    const player = (await startService()).stranger();
    await expectFailure(player.send('sendRun', { replay }), status, cause, words);
    expect(await top(player, 'classic-1')).toEqual([]);
  });

  it('that takes too long is refused', async () => {
    const { stranger } = await startService({ limits: { verifying: { queue: 9, mostMs: 1 } } });
    const replay = readFileSync(`${FIXTURES}/breakthrough-rules-2.inkhop`, 'utf8');
    await expectFailure(stranger().send('sendRun', { replay }), 413, 'too-large', /to verify/);
  });

  it('that finds the queue full is told when to try again', async () => {
    const { stranger } = await startService({ limits: { verifying: { queue: 0, mostMs: 9000 } } });
    const { headers } = await expectFailure(
      stranger().send('sendRun', { replay: text }),
      503,
      'busy',
      /queue/,
    );
    expect(headers.get('Retry-After')).toBe('5');
  });
});
