import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readBoard } from '../../src/server/boards/boards.ts';
import { countAbove, enter, leaveAllLists } from '../../src/server/boards/lists.ts';
import { namePlayer } from '../../src/server/players/players.ts';
import { climb, DAY, post, rows, startService } from './service.ts';

const board = 'classic-1';

it("holds each player's best of the day, the week and all time", async () => {
  const { join, clock } = await startService();
  const ann = await join('Ann');
  const [best, good, poor, worst] = [1500, 1000, 500, 100].map((ticks) => climb(ticks));
  for (const [run, daysLater] of [
    [best, 5],
    [good, 6],
    [poor, 0],
    [worst, 0],
  ]) {
    await post(ann, run);
    clock.now += daysLater * DAY;
  }
  const scores = async (period) => (await ann.call('board', { board, period })).top.map(({ score }) => score);
  expect(new Set([best, good, poor, worst].map(({ score }) => score)).size).toBe(4);
  expect([await scores('day'), await scores('week'), await scores('all')]).toEqual([
    [poor.score],
    [good.score],
    [best.score],
  ]);
});

it("shows the top ten, and a player's place and neighbours further down", async () => {
  const { join, stranger } = await startService();
  const players = [];
  for (let index = 0; index < 18; index++) {
    const [player, run] = [await join(`P${index}`), climb(100 + 90 * index, { seed: index })];
    await post(player, run);
    players.push({ player, name: `P${index}`, score: run.score });
  }
  players.sort((a, b) => b.score - a.score);
  const places = players.map(({ score }) => [1 + players.findIndex((other) => other.score === score), score]);
  const { count, top, around } = await players[13].player.call('board', { board });
  const seen = (entries) => entries.map(({ place, score }) => [place, score]);
  expect([count, seen(top), seen(around)]).toEqual([18, places.slice(0, 10), places.slice(10, 17)]);
  expect(rows(around.filter(({ isYou }) => isYou))).toEqual([
    [places[13][0], players[13].name, players[13].score],
  ]);
  expect((await stranger().call('board', { board })).around).toEqual([]);
});

it('gives every neighbour the right place among ties', async () => {
  const { database, stranger } = await startService();
  const { id: run } = await post(stranger(), climb());
  const scores = [9, 7, 7, 7, 7, 7, 7, 5, 5, 4, 2, 2, 2, 2, 2];
  await database.write(async (queries) => {
    for (const [index, score] of scores.entries()) {
      await namePlayer(queries, `p${index}`, 'P');
      await enter(queries, { list: 'ties', player: `p${index}`, score, run });
    }
  });
  for (const index of scores.keys()) {
    const { around } = await readBoard(database.read, 'ties', `p${index}`);
    expect(around.length).toBeGreaterThan(3);
    expect(around.map(({ place }) => place)).toEqual(around.map(({ score }) => 1 + scores.indexOf(score)));
  }
});

it('counts exactly how many are above any score, whatever has come and gone', async () => {
  const { database } = await startService();
  const score = fc.oneof(
    fc.integer({ min: 1, max: 600 }),
    fc.integer({ min: 65_000, max: 66_500 }),
    fc.maxSafeNat().map((n) => n || 1),
  );
  const moves = fc.array(fc.tuple(fc.constantFrom(...'abcdef'), fc.option(score)), {
    minLength: 10,
    maxLength: 25,
  });
  let lists = 0;
  const holds = (played) =>
    database.write(async (queries) => {
      const [list, best] = [`list ${lists++}`, new Map()];
      for (const [player, score] of played) {
        await namePlayer(queries, player, player);
        await (score ? enter(queries, { list, player, score, run: '' }) : leaveAllLists(queries, player));
        best.set(player, score ? Math.max(score, best.get(player) ?? 0) : 0);
      }
      for (const [, asked] of played)
        expect(await countAbove(queries, list, asked ?? 0)).toBe(
          [...best.values()].filter((own) => own > asked).length,
        );
    });
  await fc.assert(fc.asyncProperty(moves, holds), { seed: 1, numRuns: 15 });
});
