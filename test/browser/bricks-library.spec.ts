import { expect, test } from './player.ts';

const rows = (first) => [first, ...Array(17).fill('..............')].join('\n');
const lbreakoutLevel = (name) =>
  `Level:\nInkhop\n${name}\nBricks:\n${rows('......dd......')}\nBonus:\n${rows('..............')}\n`;
const TWO_LEVELS = lbreakoutLevel('<i>One</i>') + lbreakoutLevel('Two');

async function pick(player, name, text) {
  const chooser = player.page.waitForEvent('filechooser');
  await player.press('open-file');
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function openLibrary(player) {
  await player.open();
  await player.press('bricks');
  await player.press('library');
}

test('an opened set stays in the library, and a bad file leaves it untouched', async ({ player }) => {
  await openLibrary(player);
  await pick(player, 'Pair', TWO_LEVELS);
  await player.sees('map');
  await expect(player.menu).toContainText('Level 1: <i>One</i>');
  const shelved = await player.stored('inkhop.library');

  await openLibrary(player);
  await expect(player.menu).toContainText(/Pair · 2 levels · \w+ \d+, \d{4}/);
  for (const [text, cause] of [
    ['{\n"grid": [\n"11",', /line 3/i],
    [TWO_LEVELS.slice(0, -100), /line \d+/i],
    ['.'.repeat(2_200_000), /2 MB/],
  ]) {
    await pick(player, 'Faulty', text);
    await player.sees('message');
    await expect(player.menu).toContainText(cause);
    await player.press('back');
    await player.sees('library');
  }
  expect(await player.stored('inkhop.library')).toBe(shelved);

  await player.press('set-1');
  await player.press('level-2');
  await player.sees('play');
  expect((await player.snapshot()).entities.filter(({ kind }) => kind === 'brick')).toHaveLength(2);
});

test('a dropped set plays on from level to level, and its stars are kept', async ({ player, page }) => {
  // One low brick across the whole page, which the serve cannot miss.
  const level = { grid: [...Array(9).fill('.'), '1'] };
  await player.open();
  await player.drop('Quick.json', JSON.stringify({ version: 1, levels: [level, level] }));
  await player.press('level-1');
  await player.sees('play');
  await page.keyboard.press('Space');
  await player.sees('level-cleared');
  const { score } = await player.snapshot();
  await player.press('next');
  await player.sees('play');
  expect(await player.snapshot()).toMatchObject({ hearts: 4, score });

  await player.pressEach('pause', 'home');
  await expect(player.menu).toContainText('3 of 6 stars');
});

test('a set of any source opens in the editor as a copy, unless it is too long', async ({ player }) => {
  await player.open();
  await player.drop('Long', lbreakoutLevel('Again').repeat(101));
  await player.press('edit');
  await expect(player.menu).toContainText('at most 100 levels');
  expect(await player.stored('inkhop.draft')).toBeNull();

  await player.drop('Pair', TWO_LEVELS);
  await player.press('edit');
  await expect(player.menu).toContainText('Level 1 of 2 · 2 bricks');
  await player.pressEach('set', 'borrow', 'tile-3', 'tile-12', 'borrow', 'tile-1', 'tile-2', 'done', 'save');
  await expect(player.menu).toContainText('Ink Drop');
  const { sets } = JSON.parse(await player.stored('inkhop.library'));
  expect(sets.map(({ levelCount }) => levelCount)).toEqual([4, 2, 101]);
});

test('a damaged link gets a message', async ({ player }) => {
  await player.visit('./?debug=quiet#level=AAAA');
  await player.sees('message');
  await expect(player.menu).toContainText("Can't open it");
});
