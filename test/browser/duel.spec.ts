import { expect, PHONE, test } from './player.ts';

const DUEL = '&mode=duel&seed=1';

const hopperXs = async (player) =>
  (await player.snapshot()).entities.filter(({ kind }) => kind === 'hopper').map(({ x }) => x);

test('each player has their own keys, and the last screen names the winner', async ({ player, page }) => {
  await player.open(DUEL);
  await player.sees('play');
  const [blueStart, orangeStart] = await hopperXs(player);

  await page.keyboard.down('KeyA');
  await player.until((game, x) => game.entities[0].x !== x, blueStart);
  expect((await hopperXs(player))[1]).toBe(orangeStart);
  await page.keyboard.up('KeyA');
  await page.keyboard.down('ArrowRight');
  await player.until((game, x) => game.entities[1].x !== x, orangeStart);

  // Orange runs on blindly, so one of the two is soon left behind.
  await player.sees('game-over');
  const hoppers = (await player.snapshot()).entities.filter(({ kind }) => kind === 'hopper');
  const [isBlueOut, isOrangeOut] = hoppers.map(({ variant }) => variant === 'game-over');
  expect(isBlueOut).not.toBe(isOrangeOut);
  await expect(player.menu).toContainText(isBlueOut ? 'Orange wins!' : 'Blue wins!');
  await expect(player.menu).toContainText(isBlueOut ? 'Blue 0 · Orange 1' : 'Blue 1 · Orange 0');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('each half of the screen has its own buttons, and steers its own hopper', async ({ player }) => {
    await player.open(DUEL);
    await player.sees('play');
    const buttons = (await player.controls()).filter(({ name }) => name !== 'pause');
    expect(buttons.map(({ name }) => name)).toEqual([
      'blue-left',
      'blue-right',
      'orange-left',
      'orange-right',
    ]);
    buttons
      .slice(1)
      .forEach(({ x }, before) => expect(x).toBeGreaterThan(buttons[before].x + buttons[before].width));
    const [blueStart, orangeStart] = await hopperXs(player);

    await player.touch('touchStart', { x: 260, y: 400 });
    await player.touch('touchMove', { x: 280, y: 400 });
    await player.until((game, x) => game.entities[1].x > x, orangeStart);
    await player.touch('touchEnd');
    expect((await hopperXs(player))[0]).toBe(blueStart);
    await player.press('blue-left');
    await player.until((game, x) => game.entities[0].x < x, blueStart);
  });
});
