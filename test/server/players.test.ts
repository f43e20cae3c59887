import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { readReplay, writeReplay } from '../../src/engine/replay/replay-text.ts';
import { hideName, hideRun, runsBy } from '../../src/server/moderation.ts';
import { climb, expectFailure, post, rows, startService } from './service.ts';

const TABLES = ['players', 'runs', 'entries', 'clubs', 'members', 'contests', 'racers', 'links'];
const top = async (player) => rows((await player.call('board', { board: 'classic-1' })).top);
const everything = async ({ read }) =>
  (await Promise.all(TABLES.map((table) => sql`select * from ${sql.table(table)}`.execute(read)))).flatMap(
    ({ rows }) => rows,
  );

it.each([
  ['  Ann \t Lee\n', 'Ann Lee'],
  ['Zoe\u0308\u202e\u0000', 'Zoë'],
  ['<b>Scunthorpe</b>', '<b>Scunthorpe</b>'],
  ['👩‍🚀 美咲', '👩‍🚀 美咲'],
])('takes the name %j as %j', async (name, tidy) => {
  expect(await (await startService()).stranger().call('setName', { name })).toEqual({ name: tidy });
});

it('refuses a name that is rude, blank or too long, and drops a rude one from a replay', async () => {
  const player = (await startService()).stranger();
  for (const name of ['FUCK', 'sh1t', 'fu\u200bck'])
    await expectFailure(player.send('setName', { name }), 422, 'rude-name');
  for (const name of ['', ' \u200b\u3164', 'n'.repeat(21)])
    await expectFailure(player.send('setName', { name }), 400, 'bad-input', /"name"/);
  const { name, replay } = await player.call('run', await post(player, { ...climb(), name: 'shit' }));
  expect([name, readReplay(replay).name]).toEqual(['', '']);
});

it('stores no key, and nothing at all of a player who deletes themselves', async () => {
  const { join, database } = await startService();
  const ann = await join('Ann');
  const { code } = await ann.call('makeClub', { name: 'Class' });
  const { contest } = await ann.call('startContest', { code, mode: 'classic', minutes: 5 });
  await post(ann, climb(200, { seed: contest.seed }));
  await ann.call('makeLink', { fragment: writeReplay(climb()) });
  await ann.call('joinRoom', await ann.call('makeRoom', {}));
  expect(await everything(database)).toHaveLength(11);
  expect(JSON.stringify(await everything(database))).not.toContain(ann.key);

  await ann.call('deletePlayer', {});
  expect(await everything(database)).toEqual([]);
  expect(await ann.call('board', { board: 'classic-1' })).toEqual({ count: 0, top: [], around: [] });
});

it('lets the host hide a name, which then shows nowhere, while its scores stay', async () => {
  const { join, database } = await startService();
  const [pest, run] = [await join('Pest'), { ...climb(), name: 'Pest' }];
  const [earlier, link] = [
    await post(pest, run),
    await pest.call('makeLink', { fragment: writeReplay(run) }),
  ];
  expect(await hideName(database, ' Pest ')).toBe(1);
  expect(await pest.call('setName', { name: 'Pest 2' })).toEqual({ name: '' });
  for (const { id } of [earlier, await post(pest, { ...climb(100), name: 'Pest' })]) {
    const { name, replay } = await pest.call('run', { id });
    expect([name, readReplay(replay).name]).toEqual(['', '']);
  }
  expect(await top(pest)).toEqual([[1, '', run.score]]);
  await expectFailure(pest.send('linkPage', link), 404, 'not-found');
  await expect(hideName(database, 'Nobody')).rejects.toThrow('no such player');
});

it("lets the host hide a run for good, and the player's next best takes its place", async () => {
  const { join, database } = await startService();
  const [ann, best, next] = [await join('Ann'), climb(900), climb(300)];
  for (const run of [next, best]) await post(ann, run);
  const [{ id }] = await runsBy(database, 'Ann');
  await hideRun(database, id);
  await post(ann, best);
  expect(await top(ann)).toEqual([[1, 'Ann', next.score]]);
  await expectFailure(ann.send('run', { id }), 404, 'not-found');
});
