import { expect, PHONE, Player, test, watchForFaults } from './player.ts';

/** Noon on a Friday, whose twist is one heart. */
const FRIDAY = Date.UTC(2027, 0, 8, 12);
const DAY_MS = 86_400_000;

test.use({ permissions: ['clipboard-read', 'clipboard-write'], timezoneId: 'UTC' });

/** `window.daysPassed` moves the date on. */
const setDate = ({ page }, now) =>
  page.addInitScript(([now, day]) => (Date.now = () => now + day * (window.daysPassed ?? 0)), [now, DAY_MS]);

const storedRun = async (player) => JSON.parse(await player.stored('inkhop.run')).run;

async function startDaily(player) {
  await player.press('daily');
  await player.sees('daily');
  await player.press('play');
  await player.sees('play');
}

test("a Daily is shared in a few lines, and its link leaves the sender's name", async ({
  player,
  page,
  browser,
}) => {
  await setDate(player, FRIDAY);
  await player.open();
  await startDaily(player);
  await player.fallOff();
  const score = (await player.snapshot()).score.toLocaleString('en');
  await expect(player.menu).toContainText('Daily #15 · One heart');
  await player.press('share');
  await page.getByRole('textbox', { name: 'Your name' }).fill('<i>Zoë</i>');
  await player.press('copy');
  await expect(player.menu).toContainText('Copied');
  const [title, squares, medal, link] = (await page.evaluate(() => navigator.clipboard.readText())).split(
    '\n',
  );
  expect([title, squares, medal]).toEqual([
    'Inkhop Daily #15 · ❤️ One heart',
    expect.stringMatching(new RegExp(`^[🟩🟥⬜]{6} ${score}$`, 'u')),
    expect.stringMatching(/No medal yet$|first try$/),
  ]);
  expect(link.length).toBeLessThan(220);
  await page.close();

  const faults = new Set();
  const friend = await Player.inFreshProfile(browser, { timezoneId: 'UTC' });
  watchForFaults(friend.page, faults);
  await setDate(friend, FRIDAY);
  await friend.visit(link.replace('#', '?debug=quiet#'));
  await friend.sees('daily');
  await expect(friend.menu).toContainText(`<i>Zoë</i> scored ${score}`);
  await friend.visit(link.replace(/#.*/, '?debug=quiet&again'));
  await friend.press('daily');
  await friend.sees('daily');
  await expect(friend.menu).toContainText(`<i>Zoë</i>${score}`);
  expect([...faults]).toEqual([]);
  await friend.page.close();
});

test("a run through midnight gets its own day's sticker, and Again is the new day's", async ({
  player,
  page,
}) => {
  await setDate(player, FRIDAY);
  await player.open();
  await startDaily(player);
  await page.evaluate(() => (window.daysPassed = 1));
  await player.fallOff();
  await player.press('calendar');
  await player.sees('calendar');
  await expect(player.menu).toContainText('Jan 8, 2027: ');
  await expect(player.menu).not.toContainText('Jan 9');
  await page.goBack();
  await player.sees('game-over');
  await player.press('again');
  await player.sees('play');
  await player.press('pause');
  await player.sees('pause');
  expect(await storedRun(player)).toMatchObject({ day: '2027-01-09', start: { twist: 'gale' } });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a Daily of walls shows its targets, and survives a reload', async ({ player }) => {
    await setDate(player, FRIDAY + 2 * DAY_MS);
    await player.open();
    await player.press('daily');
    await player.sees('daily');
    await expect(player.menu).toContainText(/Beat 2 guardians.*Finish.*Finish with [\d,]+ points/);
    await player.press('play');
    await player.sees('play');
    await player.until(({ tick }) => tick > 100);
    await player.press('pause');
    await player.sees('pause');
    const paused = await player.snapshot();
    await player.reload();
    await player.sees('pause');
    expect([paused.mode, await player.snapshot()]).toEqual(['breakthrough', paused]);
  });
});
