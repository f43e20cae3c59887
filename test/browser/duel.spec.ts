import { expect, PHONE, test } from './player.ts';

const DUEL = '&mode=duel&seed=1';
const MATCH = `${DUEL}&rules=2`;

const hopperXs = async (player) =>
  (await player.snapshot()).entities.filter(({ kind }) => kind === 'hopper').map(({ x }) => x);

test('under rules 1, each player has their own keys, and the last screen names the winner', async ({
  player,
  page,
}) => {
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

const untilRace = (player) => player.until((game) => game.score > 0);

test('a match counts in, gives each their own keys, and ends on a winner and a rematch', async ({
  player,
  page,
}) => {
  await player.open(MATCH);
  await player.sees('play');
  const [blueStart, orangeStart] = await hopperXs(player);
  await page.keyboard.down('KeyA');
  await player.waitTicks(20);
  expect(await hopperXs(player)).toEqual([blueStart, orangeStart]);
  await player.until((game, x) => game.entities[0].x !== x, blueStart);
  expect((await hopperXs(player))[1]).toBe(orangeStart);

  await player.sees('game-over');
  await expect(player.menu).toContainText(/(Blue|Orange) wins!/);
  await expect(player.menu).toContainText(/Matches: Blue (0\s+·\s+Orange 1|1\s+·\s+Orange 0)/);
  await page.keyboard.up('KeyA');
  await player.press('again');
  await player.sees('play');
  expect(await player.snapshot()).toMatchObject({ state: 'playing', hearts: 3, score: 0 });
});

test('a match against the bot takes either set of keys, outlasts a reload, and can be watched', async ({
  player,
  page,
}) => {
  const records = page.locator('#desk').getByText('Best in');
  await player.open();
  await expect(records).toBeVisible();
  await player.press('duel');
  await player.sees('duel');
  await expect(records).toBeHidden();
  await player.press('hard');
  await player.sees('play');
  const [start, botStart] = await hopperXs(player);
  await page.keyboard.down('ArrowLeft');
  await player.until((game, x) => game.entities[0].x !== x, start);
  await page.keyboard.up('ArrowLeft');
  await player.until((game, x) => game.entities[1].x !== x, botStart);

  await page.keyboard.press('KeyP');
  await player.sees('pause');
  const paused = await player.snapshot();
  await player.reload();
  await player.sees('pause');
  expect(await player.snapshot()).toEqual(paused);
  await player.press('resume');
  await player.sees('game-over');
  await expect(player.menu).toContainText('Voltage wins!');
  await player.press('watch');
  await player.sees('watch');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('in a match, a half of the screen steers its own hopper, and its third button throws a prank', async ({
    player,
  }) => {
    const names = async () => (await player.controls()).map(({ name }) => name);
    await player.open(MATCH);
    await player.sees('play');
    expect(await names()).toEqual(expect.arrayContaining(['blue-use', 'orange-use']));
    await untilRace(player);
    const [blueStart, orangeStart] = await hopperXs(player);
    await player.touch('touchStart', { x: 260, y: 400 });
    await player.touch('touchMove', { x: 280, y: 400 });
    await player.until((game, x) => game.entities[1].x > x, orangeStart);
    await player.touch('touchEnd');
    expect((await hopperXs(player))[0]).toBe(blueStart);

    const thrower = await player.until(
      () => inkhop.controls().find(({ name }) => name.endsWith('-up'))?.name,
    );
    const { tick } = await player.snapshot();
    await player.press(thrower);
    const thrownAt = await player.until(
      (game) => game.entities.some(({ kind }) => kind === 'prank') && game.tick,
    );
    // Sooner than it would have thrown itself.
    expect(thrownAt - tick).toBeLessThan(250);
  });

  test('under rules 1, each half of the screen has its own buttons, and steers its own hopper', async ({
    player,
  }) => {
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
