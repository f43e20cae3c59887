// Presses that the player did not mean, and those that they did.
import { levelToLink } from '../../src/entities/bricks/levels/level-link.ts';
import { expect, PHONE, SHORT_CLASSIC, test } from './player.ts';

const SLAB = {
  name: 'Slab',
  author: '',
  columns: 1,
  rows: 4,
  obstacles: [],
  bricks: [{ column: 0, row: 3, kind: 'normal', health: 5, effect: 'split' }],
};

test.use({ viewport: { width: 400, height: 700 } });

test('a result outlasts steady tapping, and a double click on Menu stops at the start screen', async ({
  player,
  page,
}) => {
  await player.open(SHORT_CLASSIC);
  await page.keyboard.down('ArrowLeft');
  // Tapped from within the page, by frames, as a slow machine could not keep the beat from outside.
  const screen = await page.evaluate(async () => {
    for (let frame = 0, shown = 0; shown < 90; frame++) {
      await new Promise(requestAnimationFrame);
      if (frame % 4 === 0)
        for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'Space' }));
      if (shown > 0 || inkhop.screen() === 'game-over') shown++;
    }
    return inkhop.screen();
  });
  expect(screen).toBe('game-over');
  await page.keyboard.up('ArrowLeft');

  const { x, y } = await player.centreOf('home');
  const mouse = await page.context().newCDPSession(page);
  const clickAt = async (timestamp, clickCount) => {
    for (const type of ['mousePressed', 'mouseReleased'])
      await mouse.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount, timestamp });
  };
  const now = Date.now() / 1000;
  await clickAt(now, 1);
  await player.sees('start');
  await clickAt(now + 0.2, 2);
  await player.waitFrames(10);
  expect(await page.evaluate(() => inkhop.screen())).toBe('start');
});

test('the right button splits the ball while the left one is down', async ({ player, page }) => {
  await player.open(`#level=${levelToLink(SLAB)}`);
  await player.press('play');
  await player.sees('play');
  await page.mouse.move(200, 400);
  await page.mouse.down();
  await player.until((game) => game.score > 0);
  await Promise.all([
    player.until((game) => game.entities.filter(({ kind }) => kind === 'ball').length === 2),
    page.mouse.down({ button: 'right' }),
  ]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap works a menu while another finger rests on the glass', async ({ player }) => {
    await player.open();
    const resting = { x: 30, y: 200 };
    await player.touch('touchStart', resting);
    const tapping = { ...(await player.centreOf('records')), id: 1 };
    await player.touch('touchStart', resting, tapping);
    await player.touch('touchEnd', tapping);
    await player.sees('records');
  });
});

test('a press counts though the menu is redrawn before it ends', async ({ player, page }) => {
  await player.open();
  const { x, y } = await player.centreOf('settings');
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.keyboard.press('KeyM');
  await expect(player.menu).toContainText('Sound off');
  await page.mouse.up();
  await player.sees('settings');
});
