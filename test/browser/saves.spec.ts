import { readFileSync } from 'node:fs';
import { expect, Player, test } from './player.ts';

const BACKUP = readFileSync('test/fixtures/backup-v1.json', 'utf8');
const { stores } = JSON.parse(BACKUP);

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

async function openSaves(player) {
  await player.open();
  await player.pressEach('settings', 'saves');
  await player.sees('saves');
}

async function choose(player, text) {
  const picking = player.page.waitForEvent('filechooser');
  await player.press('import');
  await (await picking).setFiles({ name: 'mine.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function download(player, control) {
  const downloading = player.page.waitForEvent('download');
  await player.press(control);
  return readFileSync(await (await downloading).path(), 'utf8');
}

test('a cut-off backup changes nothing; a whole one is stored, shows in another tab and exports the same', async ({
  player,
  context,
}) => {
  const other = new Player(await context.newPage());
  await openSaves(other);
  await openSaves(player);
  await choose(player, BACKUP.slice(0, 900));
  await expect(player.menu).toContainText('cut off');
  expect(await player.stored('inkhop.save')).toBeNull();
  await player.press('back');

  await choose(player, BACKUP);
  await expect(player.menu).toContainText('a level draft and an unfinished run');
  await player.press('merge');
  await expect(player.menu).toContainText('all of it is saved');
  for (const [name, value] of Object.entries(stores)) {
    expect(JSON.parse(await player.stored(`inkhop.${name}`))).toEqual(value);
  }
  await expect(other.menu).toContainText('a level draft and an unfinished run');
  await other.page.bringToFront();
  expect(JSON.parse(await download(other, 'export')).stores).toEqual(stores);
});

test('with storage full, a dropped backup is not called saved, and still exports', async ({ player }) => {
  await player.refuseWrites();
  await player.open();
  await player.drop('mine.json', BACKUP);
  await player.press('merge');
  await expect(player.menu).toContainText('for this visit only: all of it (storage is full)');
  await player.pressEach('back', 'settings', 'saves');
  expect(JSON.parse(await download(player, 'export')).stores).toEqual(stores);
});

test('a damaged store is replaced only on request, and a newer one never', async ({ player, page }) => {
  const [damaged, newer] = ['{"version":1,"mu', '{"version":3,"sets":"later"}'];
  await page.addInitScript(
    ([damaged, newer]) => Object.assign(localStorage, { 'inkhop.save': damaged, 'inkhop.library': newer }),
    [damaged, newer],
  );
  await openSaves(player);
  const exported = JSON.parse(await download(player, 'export'));
  expect(Object.keys(exported.stores)).toEqual(['settings', 'draft', 'replays', 'run']);
  await expect(player.menu).toContainText(
    'records (damaged on this device); library (stored by a newer Inkhop)',
  );
  await player.press('back');
  await choose(player, BACKUP);
  await player.pressEach('merge', 'back', 'repair');
  expect(await download(player, 'download')).toBe(damaged);
  expect(await player.stored('inkhop.save')).toBe(damaged);
  await player.press('afresh');
  await player.sees('saves');
  expect(JSON.parse(await player.stored('inkhop.save'))).toEqual(stores.save);
  expect(await player.stored('inkhop.library')).toBe(newer);
});
