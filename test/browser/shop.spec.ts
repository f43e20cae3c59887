import { expect, PHONE, test } from './player.ts';

const SAVE = { version: 2, muted: true, scores: {}, purse: { earned: { 20000: 400 }, bought: {} } };

test.beforeEach(({ page }) =>
  page.addInitScript((text) => (localStorage['inkhop.save'] ??= text), JSON.stringify(SAVE)),
);

const saved = async (player) => JSON.parse(await player.stored('inkhop.save'));

test('keys buy the next ware, which is still worn after a reload', async ({ player, page }) => {
  await player.open();
  await expect(player.menu).toContainText('You can buy the Bubbles trail!');
  await page.getByRole('button', { name: 'See it in the shop' }).press('Enter');
  await player.sees('star-shop');
  await page.getByRole('button', { name: 'Buy for 150' }).press('Enter');
  await expect(player.menu).toContainText("It's yours!");

  await player.reload();
  await player.sees('star-shop');
  await expect(page.getByRole('button', { name: 'Wearing Bubbles' })).toHaveCount(1);
  await expect(player.menu).toContainText('250');
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('trying costs nothing, a double tap pays once, and a run fetches only what is worn', async ({
    player,
    page,
  }) => {
    await player.open();
    await player.pressEach('shop', 'look-dragon', 'offer');
    await expect(player.menu).toContainText('Saving up: 1,600 to go');
    await player.pressEach('shelf-paper', 'paper-jotter');
    await expect(page.getByRole('button', { name: 'Buy for 240' })).toHaveCount(1);
    const { x, y } = await player.centreOf('offer');
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
    await player.press('back');
    await expect(player.menu).toContainText('1,840 stars to the Dragon look');
    expect(await saved(player)).toMatchObject({ outfit: 'classic', purse: { bought: { jotter: 240 } } });

    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await player.open('&mode=bricks');
    await player.sees('play');
    expect(fetched.join().match(/jotter|dragon/g)).toEqual(['jotter']);
  });
});
