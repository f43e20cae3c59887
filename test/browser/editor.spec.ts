import { readFileSync } from 'node:fs';
import { boardFor } from '../../src/ui/editor/board.ts';
import { layOut } from '../../src/ui/layout.ts';
import { readLevelSet } from '../../src/entities/bricks/levels/read-level-set.ts';
import { expect, PHONE, Player, test } from './player.ts';

const BLANK = { columns: 12, rows: 13, obstacles: [] };

/** The middle of a cell, on the screen. */
function cellOn(page, column, row) {
  const safe = { x: 0, y: 0, ...page.viewportSize() };
  const { place, scale } = layOut({ ...safe, safe, pixelRatio: 1 }).menu;
  const { x, y, cell } = boardFor(BLANK);
  return {
    x: place.x + (x + (column + 0.5) * cell.width) * scale,
    y: place.y + (y + (row + 0.5) * cell.height) * scale,
  };
}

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
  const { draft } = JSON.parse(await player.stored('inkhop.draft'));
  expect(readLevelSet(draft.file).levels[0].bricks).toMatchObject([
    { column: 0, row: 0 },
    { column: 1, row: 1 },
  ]);
  await expect(player.menu).not.toContainText('Column');
});
