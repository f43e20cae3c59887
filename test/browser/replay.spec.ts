import { readFileSync } from 'node:fs';
import { expect, Player, SHORT_ARCADE_SEED, test, watchForFaults } from './player.ts';

const ARCADE = `&mode=arcade&seed=${SHORT_ARCADE_SEED}`;
const PINNED = 'test/fixtures/replays/arcade-v1.inkhop';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('play, copy the link, open it in a fresh profile, and race the ghost', async ({
  player,
  page,
  browser,
}) => {
  await player.open(ARCADE);
  await player.fallOff();
  const { score } = await player.snapshot();
  await player.press('share');
  await page.getByRole('textbox', { name: 'Your name' }).fill('<i>Zoë</i>');
  await player.press('copy');
  await expect(player.menu).toContainText('Copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();

  const faults = new Set();
  const friend = await Player.inFreshProfile(browser);
  watchForFaults(friend.page, faults);
  await friend.visit(link.replace('#', '?debug=quiet#'));
  await friend.sees('challenge');
  await expect(friend.menu).toContainText(`<i>Zoë</i> climbed${score.toLocaleString('en')}`);
  await expect(friend.menu).toContainText('· verified');
  await friend.press('play');
  await friend.sees('play');
  await friend.fallOff();
  await expect(friend.menu).toContainText(/(You beat|short of|A tie with) <i>Zoë<\/i>/);
  expect(JSON.parse(await friend.stored('inkhop.save')).scores.arcade[0].seed).toBe(SHORT_ARCADE_SEED);
  expect([...faults]).toEqual([]);
  await friend.page.close();
});

test('a run survives a reload, paused, and carries on', async ({ player, page }) => {
  await player.open();
  await player.press('play');
  await player.sees('play');
  await page.keyboard.press('ArrowRight');
  await player.waitTicks(60);
  await page.keyboard.press('Escape');
  await player.sees('pause');
  const paused = await player.snapshot();

  await player.open();
  await player.sees('pause');
  expect(await player.snapshot()).toEqual(paused);
  await player.press('resume');
  await player.waitTicks(10);
});

test('a run is stored as it goes, for a tab that is killed without warning', async ({ player }) => {
  await player.open(ARCADE);
  await player.until((game) => game.tick > 250);
  expect(JSON.parse(await player.stored('inkhop.run')).run).toMatchObject({
    mode: 'arcade',
    seed: SHORT_ARCADE_SEED,
  });
});

test('a replay file can be watched, paused, sought and sped up', async ({ player, page }) => {
  await player.open();
  await player.press('replays');
  const chooser = page.waitForEvent('filechooser');
  await player.press('open-file');
  await (await chooser).setFiles(PINNED);
  await player.press('watch');
  await player.sees('watch');
  await player.press('pause');
  const { tick } = await player.snapshot();
  await player.press('forward');
  await player.waitFrames(3);
  expect((await player.snapshot()).tick).toBe(tick + 1250);
  await player.press('speed');
  await expect(player.menu).toContainText('2×');
  await player.press('pause');
  await player.waitTicks(50);
});

test('a cut-off link gets a message', async ({ player }) => {
  await player.visit(`./?debug=quiet#${readFileSync(PINNED, 'utf8').slice(0, 200)}`);
  await player.sees('message');
  await expect(player.menu).toContainText('cut off or damaged');
});

test('the daily course of a date is the same in every time zone', async ({ browser, baseURL }) => {
  const courses = [];
  // In UTC, the first is on the day before and the second on the day after.
  const times = {
    'Pacific/Kiritimati': Date.UTC(2027, 0, 14, 20),
    'Pacific/Pago_Pago': Date.UTC(2027, 0, 16, 8),
  };
  for (const [timezoneId, now] of Object.entries(times)) {
    const player = await Player.inFreshProfile(browser, { baseURL, timezoneId });
    await player.page.addInitScript((now) => (Date.now = () => now), now);
    await player.open();
    await player.press('daily');
    await player.sees('daily');
    await player.press('play');
    await player.sees('play');
    await player.press('pause');
    await player.sees('pause');
    const { seed, daily } = JSON.parse(await player.stored('inkhop.run')).run;
    courses.push({ seed, daily });
    await player.page.close();
  }
  expect(courses).toEqual([courses[0], { seed: courses[0].seed, daily: '2027-01-15' }]);
});
