// The page's side, against the real service.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findMode, MODE_NAMES } from '../../../src/entities/catalog.ts';
import { NEWEST_RULES } from '../../../src/entities/online/boards.ts';
import { dailyRun } from '../../../src/entities/progress/daily.ts';
import { ONLINE_FORMAT, withUnsent } from '../../../src/entities/progress/online.ts';
import { Online } from '../../../src/ui/online/online.ts';
import { nextRivals } from '../../../src/ui/online/rivals.ts';
import { rows, startService } from '../../server/service.ts';
import { Device, play } from '../../support/device.ts';

async function playOnce(tab, seed = 1) {
  const session = play(await tab.start({ mode: 'classic', seed }), 300);
  session.close();
  return session.game.score;
}

const top = async ({ stranger }) => rows((await stranger().call('board', { board: 'classic-1' })).top);

async function joined(service, device = new Device()) {
  const tab = device.openTab();
  const online = new Online(`${service.origin}/`, tab.stores);
  await online.join('Ann');
  return { device, tab, online };
}

it('keeps nothing for the server, and backs up no key, until the player joins', async () => {
  const tab = new Device().openTab();
  await playOnce(tab);
  expect(tab.stores.of(ONLINE_FORMAT).value).toEqual(ONLINE_FORMAT.empty);
  expect(tab.exportBackup()).not.toContain('"online"');
});

it('sends a run that was played with no page connected, once, from whichever tabs open', async () => {
  const service = await startService();
  const { device } = await joined(service);
  const score = await playOnce(device.openTab());
  expect(await top(service)).toEqual([]);
  await Promise.all(
    [0, 1].map(() => new Online(`${service.origin}/`, device.openTab().stores).courier.deliver()),
  );
  expect([await top(service), device.stored(ONLINE_FORMAT).unsent]).toEqual([[[1, 'Ann', score]], []]);
  expect(await service.database.read.selectFrom('runs').select('id').execute()).toHaveLength(1);
});

it('keeps a run while the server is busy, and one that it is too old for, but drops one that is damaged', async () => {
  const busy = await startService({ limits: { verifying: { queue: 0, mostMs: 0 } } });
  const held = await joined(busy);
  await playOnce(held.tab);
  await held.online.courier.deliver();
  expect([held.online.courier.isHeldUp, held.device.stored(ONLINE_FORMAT).unsent.length]).toEqual([true, 1]);
  await held.online.leave();

  const service = await startService();
  const { device, tab, online } = await joined(service);
  for (const replay of ['replay=9.AAAA', 'replay=1.AAAA']) online.post({ replay, score: 1 });
  const score = await playOnce(tab);
  await online.courier.deliver();
  expect(await top(service)).toEqual([[1, 'Ann', score]]);
  expect(device.stored(ONLINE_FORMAT).unsent).toEqual([{ replay: 'replay=9.AAAA', score: 1 }]);
});

it('sends a run for which storage has no room', async () => {
  const service = await startService();
  const { device, tab, online } = await joined(service);
  device.storage.leaveRoomFor(0);
  const score = await playOnce(tab);
  await online.courier.deliver();
  expect(await top(service)).toEqual([[1, 'Ann', score]]);
});

it('is the same player on a device that imports the backup, but asks again for another server', async () => {
  const service = await startService();
  const { tab, online } = await joined(service);
  const club = await online.call('makeClub', { name: 'Club' });
  const other = new Device().openTab();
  await other.importBackup(tab.exportBackup());
  expect((await new Online(`${service.origin}/`, other.stores).call('club', club)).isMaker).toBe(true);
  expect(new Online('https://example.org/', other.stores).player).toBeUndefined();

  const third = await joined(service);
  const { key } = third.online.player;
  await third.tab.importBackup(tab.exportBackup());
  expect(third.online.player.key).toBe(key);
});

it('introduces the player again to a server that has lost them', async () => {
  const service = await startService();
  const { online } = await joined(service);
  await service.database.read.deleteFrom('players').execute();
  expect((await online.call('makeClub', { name: 'Club' })).members).toMatchObject([{ name: 'Ann' }]);
});

describe('what is stored', () => {
  const account = ONLINE_FORMAT.read(JSON.parse(readFileSync('test/fixtures/online-v1.json', 'utf8')));

  it('opens at version 1, and is refused if newer', () => {
    expect([account.player.name, account.unsent.map(({ room }) => room)]).toEqual([
      'Zoë',
      [undefined, 'BHE50'],
    ]);
    expect(() => ONLINE_FORMAT.read({ version: 2 })).toThrow('newer');
  });

  it('holds the hundred best runs that wait, in order', () => {
    const runs = Array.from({ length: 110 }, (_, index) => ({
      replay: `${index}`,
      score: index % 11 ? 500 : 1,
    }));
    expect(runs.reduce(withUnsent, { ...account, unsent: [] }).unsent).toEqual(
      runs.filter(({ score }) => score > 1),
    );
  });
});

it('shows the boards of the newest rules', () => {
  const ranked = MODE_NAMES.filter((name) => findMode(name).totals.length > 0);
  const newest = ranked.map((name) => [name, findMode(name).versions.at(-1).version]);
  expect(NEWEST_RULES).toEqual({ ...Object.fromEntries(newest), daily: dailyRun('2027-01-01').rules });
});

it('takes for rivals the nearest four above the player, or the lowest four', () => {
  const entries = [90, 80, 70, 60, 50, 40, 30].map((score) => ({ score, name: `P${score}`, isYou: false }));
  const scores = (list) => nextRivals(list).map(({ score }) => score);
  expect(scores(entries)).toEqual([60, 50, 40, 30]);
  expect(scores(entries.with(5, { score: 40, isYou: true }))).toEqual([80, 70, 60, 50]);
  expect(scores(entries.with(0, { score: 90, isYou: true }))).toEqual([]);
});
