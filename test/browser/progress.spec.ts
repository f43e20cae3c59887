import { MISSIONS } from '../../src/entities/progress/mission-table.ts';
import { expect, test } from './player.ts';

test.use({ viewport: { width: 360, height: 640 } });

/** One hop short of a thirtieth mission, on any course. */
const SAVE = {
  version: 1,
  muted: true,
  scores: {},
  missions: { 'long-way': 299_900 },
  missionsDone: MISSIONS.map(({ id }) => id)
    .filter((id) => id !== 'long-way')
    .slice(0, 29),
};

test('a run finishes a mission, unlocks a look, and is in the records after a reload', async ({
  player,
  page,
}) => {
  await page.addInitScript((text) => (localStorage['inkhop.save'] ??= text), JSON.stringify(SAVE));
  await player.open('&mode=arcade&seed=1');
  await player.until((game) => game.score > 100);
  await page.keyboard.press('Escape');
  await player.sees('pause');
  await expect(player.menu).toContainText('Climb 300,000 in alldone!');
  const score = (await player.snapshot()).score.toLocaleString('en');
  await player.press('home');
  await player.sees('start');

  await player.open();
  await player.press('records');
  await expect(player.menu).toContainText(`1runs${score}climbed`);
  await expect(player.menu).toContainText(`last ${score} · average ${score}`);
  await player.press('next-table');
  await expect(player.menu).toContainText('Nothing to draw yet');

  await player.press('back');
  await player.press('missions');
  // The start screen has a purse of the same name.
  await player.sees('missions');
  await player.pressEach('shop', 'shelf-prize', 'look-royal');
  await expect(page.getByRole('button', { name: 'Wearing Royal' })).toHaveCount(1);
  expect(JSON.parse(await player.stored('inkhop.save')).outfit).toBe('royal');
});
