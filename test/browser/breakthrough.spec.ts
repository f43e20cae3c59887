import { writeReplay } from '../../src/engine/replay/replay-text.ts';
import { Recorder } from '../../src/engine/replay/recording.ts';
import { createBot, createGame } from '../../src/headless.ts';
import { expect, PHONE, test } from './player.ts';
import { replayOf } from '../support/recording.ts';

/** On this course, a hopper that stands still opens a hole beside itself, and so must be steered to it. */
const SEED = 25;

/** Resumes a stored run that has just reached its first wall, and waits for a hole. */
async function openAHole(player) {
  const game = createGame({ mode: 'breakthrough', seed: SEED });
  const [bot, recorder] = [createBot(game), new Recorder(game)];
  while (game.arena.phase === 'ahead') {
    const command = bot();
    game.step(command);
    recorder.record([command]);
  }
  const run = { at: 1, mode: game.mode, seed: SEED, text: writeReplay(replayOf(game, recorder)) };
  await player.open();
  await player.page.evaluate(
    (run) => localStorage.setItem('inkhop.run', JSON.stringify({ version: 1, run })),
    run,
  );
  await player.open();
  await player.sees('pause');
  expect(await player.snapshot()).toEqual(game.snapshot());
  await player.press('resume');
  await player.until(({ entities }) => {
    const isClear = (column) =>
      !entities.some(({ kind, x }) => kind === 'brick' && Math.floor(x / 54) === column);
    return [0, 1, 2, 3, 4, 5, 6, 7, 8].some((column) => isClear(column) && isClear(column + 1));
  });
}

test('keys clear a wall and pick a perk, and the run enters the records', async ({ player, page }) => {
  await openAHole(player);
  await page.keyboard.down('Space');
  await page.keyboard.down('ArrowRight');
  await player.sees('perks');
  // A key that is still held repeats, and that is no choice.
  await page.keyboard.down('Space');
  await player.waitFrames(5);
  await expect(player.menu).toContainText('Wall 1 down!');
  await page.keyboard.up('Space');
  await page.keyboard.up('ArrowRight');

  const offer = await player.menu.textContent();
  await player.reload();
  await player.sees('perks');
  await expect(player.menu).toHaveText(offer);

  await page.keyboard.press('Escape');
  await player.sees('pause');
  await page.keyboard.press('Escape');
  await player.sees('perks');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await player.until(({ state }) => state === 'playing');

  await page.keyboard.press('Escape');
  await player.press('home');
  await player.sees('start');
  const save = JSON.parse(await player.stored('inkhop.save'));
  expect(save.totals.breakthrough).toMatchObject({ runs: 1, walls: 1 });
  expect(save.scores.breakthrough).toHaveLength(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one thumb clears a wall, and only a fresh tap picks a perk', async ({ player }) => {
    await openAHole(player);
    expect((await player.controls()).map(({ name }) => name)).toEqual(['left', 'right', 'pause']);
    await player.touch('touchStart', await player.centreOf('right'));
    await player.sees('perks');
    await player.touch('touchMove', await player.centreOf('perk-3'));
    await player.touch('touchEnd');
    await player.waitFrames(5);
    expect((await player.snapshot()).state).toBe('choosing');

    await player.press('perk-2');
    await player.until(({ state }) => state === 'playing');
    await player.centreOf('fire');
  });
});
