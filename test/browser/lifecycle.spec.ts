// Whatever the player does around a run, it is neither lost nor counted twice.
import { readFileSync } from 'node:fs';
import { writeReplay } from '../../src/engine/replay/replay-text.ts';
import { createBot, createGame } from '../../src/headless.ts';
import { record } from '../support/recording.ts';
import { expect, PHONE, Player, SHORT_ARCADE_SEED, test } from './player.ts';

const ARCADE = `&mode=arcade&seed=${SHORT_ARCADE_SEED}`;
const CHALLENGE = readFileSync('test/fixtures/replays/classic-v1.inkhop', 'utf8').trim();
/** One low brick across the whole page, which the serve cannot miss. */
const SLAB = { grid: [...Array(9).fill('.'), '1'] };

test.use({ viewport: { width: 400, height: 700 } });

const saveOf = async (player) => JSON.parse(await player.stored('inkhop.save'));

async function pauseWithScore(player, query = ARCADE) {
  await player.open(query);
  await player.sees('play');
  await player.page.keyboard.press('Space');
  await player.until((game) => game.score > 0);
  await player.page.keyboard.press('Escape');
  await player.sees('pause');
  return player.snapshot();
}

test('an address or a challenge enters the unfinished run that it displaces', async ({ player }) => {
  const arcade = await pauseWithScore(player);
  const classic = await pauseWithScore(player, '&mode=classic&seed=5');
  expect((await saveOf(player)).scores).toEqual({
    arcade: [expect.objectContaining({ score: arcade.score })],
  });

  await player.open(`#${CHALLENGE}`);
  await player.press('play');
  await player.sees('play');
  expect((await saveOf(player)).totals.classic).toMatchObject({ runs: 1, score: classic.score });
});

test('a run that is finished in a second tab counts once, with its best score', async ({
  player,
  context,
}) => {
  const paused = await pauseWithScore(player);
  const second = new Player(await context.newPage());
  await second.open();
  await second.press('resume');
  await second.fallOff();
  const { score } = await second.snapshot();
  await second.page.close();

  await player.press('home');
  await player.sees('start');
  const save = await saveOf(player);
  expect(score).toBeGreaterThanOrEqual(paused.score);
  expect([save.scores.arcade.map((entry) => entry.score), save.totals.arcade.runs]).toEqual([[score], 1]);
});

test('a level of Bricks is resumed, ranked when it is left, and can be watched and raced', async ({
  player,
}) => {
  const paused = await pauseWithScore(player, '&mode=bricks&seed=1&rules=2');
  await player.reload();
  await player.sees('pause');
  expect(await player.snapshot()).toEqual(paused);
  await player.pressEach('home', 'back', 'replays', 'bricks-best');
  expect((await saveOf(player)).scores['bricks-2'][0].score).toBe(paused.score);
  await expect(player.menu).toContainText(/You scored.*Bricks.*· verified/);
  await player.press('watch');
  await player.until((game, score) => game.score === score, paused.score);
  await player.pressEach('back', 'play');
  await player.sees('play');
});

test('a reload between two levels keeps the score and the lives', async ({ player, page }) => {
  await player.open();
  await player.drop('Quick.json', JSON.stringify({ version: 1, levels: [SLAB, SLAB] }));
  await player.press('level-1');
  await player.sees('play');
  await page.keyboard.press('Space');
  await player.sees('level-cleared');
  const { score, hearts } = await player.snapshot();
  await player.reload();
  await player.sees('pause');
  expect(await player.snapshot()).toMatchObject({ tick: 0, score, hearts });
});

test('a Duel keeps its tally over a reload', async ({ player }) => {
  await player.open('&mode=duel&seed=1');
  await player.fallOff();
  const [tally] = (await player.menu.textContent()).match(/Blue \d\s+·\s+Orange \d/);
  expect(tally).toContain('1');
  await player.press('again');
  await player.sees('play');
  await player.reload();
  await player.sees('pause');
  await expect(player.menu).toContainText(tally);
});

test('Back leads to the screen before, and pauses a run before it leaves it', async ({ player, page }) => {
  const back = async (screen) => {
    await page.evaluate(() => history.back());
    await player.sees(screen);
  };
  await player.open();
  await player.pressEach('settings', 'keys');
  await player.sees('keys');
  await back('settings');
  await back('start');

  await player.press('play');
  await player.until((game) => game.score > 0);
  await back('pause');
  await player.press('settings');
  await player.sees('settings');
  await back('pause');
  await back('start');
  expect((await saveOf(player)).totals.arcade.runs).toBe(1);
});

test('a reload after a link opens where the player has gone since', async ({ player, page }) => {
  await player.open(`#${CHALLENGE}`);
  await player.sees('challenge');
  await player.reload();
  await player.sees('challenge');
  await player.pressEach('back', 'records');
  await player.sees('records');
  await page.waitForFunction(() => location.hash === '' && history.length === 3);
  await player.reload();
  await player.sees('records');
  await player.press('back');
  await player.sees('start');
});

test('a file that is refused leaves a paused run as it was', async ({ player }) => {
  const paused = await pauseWithScore(player);
  await player.drop('notes.txt', 'Buy milk.');
  await player.sees('message');
  await player.press('back');
  await player.sees('pause');
  expect(await player.snapshot()).toEqual(paused);
  expect(await player.stored('inkhop.save')).toBeNull();
});

test('a pause with no room for the run warns, and keeps the score', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.startsWith('inkhop.run')) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
  });
  const { score } = await pauseWithScore(player);
  await expect(player.menu).toContainText("can't save this run");
  expect((await saveOf(player)).scores.arcade[0].score).toBe(score);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a friend's long, slow, unsigned run is passed on as that, by the share sheet", async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => {
      localStorage['inkhop.replays'] = JSON.stringify({ version: 1, name: 'Me', runs: {} });
      navigator.share = async (data) => void (window.shared = data);
    });
    const game = createGame({ mode: 'arcade', seed: 3 });
    const bot = createBot(game, { skill: 'sloppy' });
    const replay = { ...record(game, bot, 6000), isSlow: true };
    await player.open();
    await player.drop('run.inkhop', writeReplay(replay));
    await player.pressEach('share', 'send');
    const url = await (await page.waitForFunction(() => window.shared?.url)).jsonValue();
    expect(url.length).toBeLessThan(300);

    await player.visit(url.replace('#', '?debug=quiet#'));
    await player.sees('challenge');
    await expect(player.menu).toContainText(
      `A friend climbed${game.score.toLocaleString('en')}Slow Arcade · unverified`,
    );
    await player.press('play');
    await player.fallOff();
    await expect(player.menu).toContainText('(at another speed)');
  });
});
