import { readFileSync } from 'node:fs';
import { boardFor, toSheet } from '../../src/ui/editor/board.ts';
import { toPixels } from '../../src/entities/bricks/editor/things.ts';
import { cellSize } from '../../src/entities/bricks/levels/level.ts';
import { layOut } from '../../src/ui/layout.ts';
import { readLevelSet } from '../../src/entities/bricks/levels/read-level-set.ts';
import { expect, PHONE, Player, test } from './player.ts';

const BLANK = { columns: 12, rows: 13, obstacles: [] };

/** The middle of a cell, on the screen. The board `isWhole` while things are being placed. */
function cellOn(page, column, row, isWhole = false) {
  const safe = { x: 0, y: 0, ...page.viewportSize() };
  const { place, scale } = layOut({ ...safe, safe, pixelRatio: 1 }).menu;
  const onField = toPixels(cellSize(BLANK), { x: column + 0.5, y: row + 0.5 });
  const { x, y } = toSheet(boardFor(BLANK, isWhole), onField);
  return { x: place.x + x * scale, y: place.y + y * scale };
}

async function swipe(player, from, ...others) {
  await player.touch('touchStart', from);
  for (const next of others) await player.touch('touchMove', next);
  await player.touch('touchEnd');
}

const draftedLevel = async (player) =>
  readLevelSet(JSON.parse(await player.stored('inkhop.draft')).draft.file).levels[0];

async function openEditor(player) {
  await player.open();
  await player.press('bricks');
  await player.press('editor');
  await player.sees('editor');
}

const showsBricks = (player, count) =>
  expect(player.menu.getByText(new RegExp(`^${count} bricks?$`))).toBeAttached();

test('a level painted by mouse is exported, and its link plays in a fresh page', async ({
  player,
  page,
  browser,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await openEditor(player);
  const [from, to] = [cellOn(page, 1, 2), cellOn(page, 10, 2)];
  await player.press('hits');
  await player.press('hits-3');
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await page.mouse.click(to.x, to.y, { button: 'right' });
  await showsBricks(player, 9);
  await page.keyboard.press('Control+z');
  await showsBricks(player, 10);

  await player.press('details');
  await page.getByLabel('Level name').fill('<b>Moat</b>');
  await player.press('done');
  await player.press('share');
  await expect(player.menu).toContainText('Link copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page.getByLabel('Link to this level')).toHaveValue(link);

  const [download] = await Promise.all([page.waitForEvent('download'), player.press('export')]);
  const [level] = readLevelSet(readFileSync(await download.path(), 'utf8')).levels;
  expect(level.bricks.map(({ health }) => health)).toEqual(Array(10).fill(3));
  await page.close();

  const friend = await Player.inFreshProfile(browser);
  await friend.visit(link.replace('#', '?debug=quiet#'));
  await friend.sees('shared-level');
  await expect(friend.menu).toContainText('<b>Moat</b>');
  await friend.press('play');
  await friend.sees('play');
  const { entities } = await friend.snapshot();
  expect(entities.filter(({ kind }) => kind === 'brick')).toHaveLength(10);
  await friend.page.close();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('strokes are undone whole, and the draft outlasts a test and a reload', async ({ player, page }) => {
    const stroke = async (row, end) => {
      await player.touch('touchStart', cellOn(page, 0, row));
      await player.touch('touchMove', cellOn(page, 3, row));
      await player.touch(end);
    };
    await openEditor(player);
    await stroke(0, 'touchEnd');
    await showsBricks(player, 4);
    await player.press('mirror');
    await expect(player.menu).toContainText('Mirror, on');
    await stroke(5, 'touchCancel');
    await showsBricks(player, 12);

    await player.press('test');
    await player.press('pause');
    await player.press('home');
    await player.press('undo');
    await showsBricks(player, 4);

    await openEditor(player);
    await showsBricks(player, 4);
  });

  test('a set with a turning obstacle is made by touch, and plays from its file', async ({
    player,
    page,
    browser,
  }) => {
    await openEditor(player);
    // One brick across the whole page, which the serve cannot miss.
    await player.pressEach('details', 'size-8', 'details');
    for (let columns = 8; columns > 1; columns--) await player.press('columns-less');
    await player.press('done');
    await swipe(player, cellOn(page, 6, 11));
    await showsBricks(player, 1);

    await player.pressEach('set', 'add', 'done', 'line');
    await swipe(player, cellOn(page, 1, 0), cellOn(page, 5, 4), cellOn(page, 10, 0));
    await expect(player.menu).toContainText('Level 2 of 2 · 10 bricks');
    await player.press('shapes');
    const outline = [
      [4, 7],
      [7, 7],
      [7, 8],
      [4, 8],
      [4, 7.2],
    ];
    await swipe(player, ...outline.map(([column, row]) => cellOn(page, column, row, true)));
    await player.press('dial-turn');
    await player.reload();
    await player.press('share');
    const [download] = await Promise.all([page.waitForEvent('download'), player.press('export')]);
    const file = readFileSync(await download.path(), 'utf8');
    expect(readLevelSet(file).levels[1].obstacles).toMatchObject([{ type: 'polygon', turn: { seconds: 4 } }]);
    await page.close();

    const friend = await Player.inFreshProfile(browser);
    await friend.visit(page.url());
    await friend.drop(download.suggestedFilename(), file);
    await friend.press('level-1');
    await friend.sees('play');
    await friend.page.keyboard.press('Space');
    await friend.sees('level-cleared');
    await friend.press('next');
    await friend.sees('play');
    await friend.page.keyboard.press('Space');
    const { entities } = await friend.snapshot();
    expect(entities.filter(({ kind }) => kind === 'brick')).toHaveLength(10);
    const { height } = await friend.entity('obstacle');
    await friend.until(
      (game, was) => game.entities.find(({ kind }) => kind === 'obstacle').height > was + 20,
      height,
    );
    await friend.page.close();
  });

  test('a pinch zooms without painting, and a resting thumb is no pinch', async ({ player, page }) => {
    await openEditor(player);
    const thumb = { x: 4, y: 800 };
    await player.touch('touchStart', thumb);
    await player.touch('touchStart', thumb, cellOn(page, 0, 0));
    await player.touch('touchEnd');
    await showsBricks(player, 1);

    await player.touch('touchStart', cellOn(page, 4, 6));
    await player.touch('touchStart', cellOn(page, 4, 6), cellOn(page, 7, 6));
    await player.touch('touchMove', cellOn(page, 1, 6), cellOn(page, 10, 6));
    await player.touch('touchEnd');
    await expect(player.menu).toContainText('Whole');
    await swipe(player, cellOn(page, 1, 6));
    await showsBricks(player, 2);
    expect((await draftedLevel(player)).bricks[1]).toMatchObject({ column: 4, row: 6 });
  });

  test('a save that fails says so, and the draft is not given up for a new level', async ({
    player,
    page,
  }) => {
    await openEditor(player);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    const { x, y } = cellOn(page, 2, 2);
    await page.touchscreen.tap(x, y);
    await expect(player.menu).toContainText('A reload would lose this draft');
    for (const control of ['details', 'new', 'save']) await player.press(control);
    await expect(player.menu).toContainText("can't save");
    await player.press('back');
    await showsBricks(player, 1);
    await expect(player.menu).not.toContainText('Saved');
  });
});

test('the grid is painted by keys alone, and the cursor stays on it', async ({ player, page }) => {
  await openEditor(player);
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await type('g', 'ArrowLeft', 'ArrowUp', 'Space', 'ArrowRight', 'Space', 'ArrowDown', 'Enter');
  await showsBricks(player, 3);
  await expect(player.menu).toContainText('Column 2, row 2');
  await type('ArrowUp', 'Delete', 'Escape');
  await showsBricks(player, 2);
  expect((await draftedLevel(player)).bricks).toMatchObject([
    { column: 0, row: 0 },
    { column: 1, row: 1 },
  ]);
  await expect(player.menu).not.toContainText('Column');
});

/** Drops or pastes a picture of a red square on white. With `side`, its header claims that size. */
const bringPicture = (page, type, side?) =>
  page.evaluate(
    async ([type, side]) => {
      const canvas = new OffscreenCanvas(60, 60);
      const context = Object.assign(canvas.getContext('2d'), { fillStyle: 'white' });
      context.fillRect(0, 0, 60, 60);
      Object.assign(context, { fillStyle: 'red' }).fillRect(15, 15, 30, 30);
      const bytes = await (await canvas.convertToBlob()).arrayBuffer();
      for (const at of side ? [16, 20] : []) new DataView(bytes).setUint32(at, side);
      const data = new DataTransfer();
      data.items.add(new File([bytes], 'square.png', { type: 'image/png' }));
      const options = { dataTransfer: data, clipboardData: data, bubbles: true };
      document.body.dispatchEvent(new (type === 'drop' ? DragEvent : ClipboardEvent)(type, options));
    },
    [type, side],
  );

test('a picture becomes bricks as one step, and one past a limit leaves the draft alone', async ({
  player,
  page,
}) => {
  await player.open();
  await player.sees('start');
  await bringPicture(page, 'drop');
  await player.press('use');
  const level = await draftedLevel(player);
  expect([level.columns, ...new Set(level.bricks.map(({ colour }) => colour))]).toEqual([24, 'red']);

  await bringPicture(page, 'paste', 30_000);
  await expect(player.menu).toContainText('the limit is 50 million');
  await player.press('back');
  for (const [buffer, cause] of [
    [Buffer.alloc(21 * 2 ** 20), '20 MB'],
    [Buffer.from('A letter'), 'not a PNG'],
    [readFileSync('test/fixtures/pictures/small.png').subarray(0, 30), 'damaged'],
  ]) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.press('picture')]);
    await chooser.setFiles({ name: 'faulty.png', mimeType: 'image/png', buffer });
    await expect(player.menu).toContainText(cause);
    await player.press('back');
  }
  expect(await draftedLevel(player)).toEqual(level);
  await player.press('undo');
  await showsBricks(player, 0);
});
