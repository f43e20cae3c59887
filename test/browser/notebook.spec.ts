// Breakthrough's rules 2, by keys and by touch.
import { joinRecordings } from '../../src/engine/replay/recording.ts';
import { readReplay } from '../../src/engine/replay/replay-text.ts';
import { playbackOf } from '../../src/entities/catalog.ts';
import { storedRunAt } from '../support/stored-runs.ts';
import { expect, PHONE, test } from './player.ts';
import { BREAKTHROUGH_2 } from '../../src/entities/breakthrough/rules/v2/breakthrough.ts';

const memo = (make, made?) => () => (made ??= make());
const canBuy = ({ menu, purse }) =>
  menu?.kind === 'shop' && menu.options.find(({ type }) => type === 'perk')?.price <= purse;
const RUNS = {
  arena: memo(() =>
    storedRunAt(({ arena, hopper }) => arena.phase === 'fighting' && hopper.state === 'falling'),
  ),
  perks: memo(() => storedRunAt(({ menu, arena }) => menu?.kind === 'perks' && !arena.hasFullMarks)),
  shop: memo(() => storedRunAt(canBuy)),
  won: memo(() => storedRunAt(({ menu }) => menu?.kind === 'won')),
};

async function carryOn(player, { stored }) {
  await player.open();
  await player.page.evaluate((text) => localStorage.setItem('inkhop.run', text), stored);
  await player.open();
}

/** Plays the commands that the page has stored, and gives the events of those after `tick`. */
async function eventsSince(player, tick) {
  const { run } = JSON.parse(await player.stored('inkhop.run'));
  const chunks = [];
  for (let index = 0; index < run.chunks.count; index++)
    chunks.push(readReplay(await player.stored(`inkhop.run.${index}`)).recording);
  const playback = playbackOf({ ...run, recording: joinRecordings(chunks) });
  playback.seek(tick);
  const events = [];
  while (!playback.isDone) events.push(...playback.step());
  return events;
}

/** Works a button by Tab and Enter alone. */
async function byKeys(player, name) {
  await player.centreOf(name);
  const button = player.page.locator(`button[name=${name}]`);
  while (!(await button.evaluate((element) => element === document.activeElement)))
    await player.page.keyboard.press('Tab');
  await player.page.keyboard.press('Enter');
}

const HANDS = {
  keys: {
    device: { viewport: { width: 400, height: 700 } },
    press: byKeys,
    dives: [(player) => player.page.keyboard.press('ArrowDown')],
    pause: (player) => player.page.keyboard.press('Escape'),
  },
  touch: {
    device: PHONE,
    press: (player, name) => player.press(name),
    dives: [
      (player) => player.press('use'),
      async (player) => {
        await player.touch('touchStart', { x: 200, y: 300 });
        await player.touch('touchMove', { x: 200, y: 380 });
        await player.touch('touchEnd');
      },
    ],
    pause: (player) => player.press('pause'),
  },
};

for (const [hands, { device, press, dives, pause }] of Object.entries(HANDS)) {
  test.describe(`by ${hands}`, () => {
    test.use(device);

    test('the hopper dives', async ({ player }) => {
      await carryOn(player, RUNS.arena());
      for (const dive of dives) {
        await press(player, 'resume');
        await player.waitTicks(2);
        const { tick } = await player.snapshot();
        // A press is lost while the last dive is still under way, so each is made a few times.
        for (let times = 0; times < 3; times++) {
          await dive(player);
          await player.waitTicks(40);
        }
        await pause(player);
        await player.sees('pause');
        expect(await eventsSince(player, tick)).toContainEqual(expect.objectContaining({ type: 'dived' }));
      }
    });

    test('a perk is picked and one is bought, each after a reload, and both can be read in the pause', async ({
      player,
    }) => {
      for (const [screen, chosen] of [
        ['perks', 'perk-chosen'],
        ['shop', 'bought'],
      ]) {
        const run = RUNS[screen]();
        await carryOn(player, run);
        await player.sees(screen);
        const offer = await player.menu.textContent();
        await player.reload();
        await player.sees(screen);
        await expect(player.menu).toHaveText(offer);
        const [title] = (await player.page.locator('button[name=perk-1]').textContent()).split(/:| ×/);
        await press(player, 'perk-1');
        if (screen === 'shop') await press(player, 'leave');
        await player.sees('play');
        await pause(player);
        await press(player, 'build');
        await player.sees('build');
        await expect(player.menu).toContainText(title);
        const { name } = run.game.menu.options.find(({ type }) => type === 'perk');
        expect(await eventsSince(player, run.game.tick)).toContainEqual(
          expect.objectContaining({ type: chosen, name }),
        );
      }
    });

    test('a win outlasts a reload, and opens a year and a kit for the next run', async ({ player, page }) => {
      // With this run and its win, there are just enough runs for the first kit.
      const runs = BREAKTHROUGH_2.unlocks.findIndex(({ kit }) => kit === 'art-box') - 1;
      const save = { version: 1, muted: true, scores: {}, totals: { 'breakthrough-2': { runs } } };
      await page.addInitScript((text) => (localStorage['inkhop.save'] ??= text), JSON.stringify(save));
      await carryOn(player, RUNS.won());
      await player.sees('won');
      await player.reload();
      await press(player, 'finish');
      await player.sees('game-over');
      await expect(player.menu).toContainText(/Grade [A-C].*12\/12walls.*[Uu]nlocked.*Year 2 is open!/);
      await press(player, 'share');
      const download = page.waitForEvent('download');
      await press(player, 'picture');
      expect((await download).suggestedFilename()).toMatch(/^inkhop-breakthrough-\d+\.png$/);

      for (const name of ['back', 'notebook', 'kit-art-box', 'collection']) await press(player, name);
      await expect(player.menu).toContainText(/[1-9]\d* of \d+ found/);
      for (const name of ['back', 'play']) await press(player, name);
      await player.sees('play');
      await pause(player);
      await player.sees('pause');
      const { start } = JSON.parse(await player.stored('inkhop.run')).run;
      expect(start).toMatchObject({ year: 2, kit: 'art-box' });
      expect(start.unlocked).toBeGreaterThan(0);
    });
  });
}
