import { expect, test } from './player.ts';

test("a guardian's level opens from an address, and leaves to a map of both books", async ({ player }) => {
  await player.open('&mode=bricks&seed=2&level=36');
  await player.sees('play');
  await player.page.keyboard.press('Space');
  await player.until((game) => game.entities.some(({ kind }) => kind === 'threat'));
  await player.pressEach('pause', 'home');
  await player.sees('map');
  const names = async () => (await player.controls()).map(({ name }) => name);
  expect(await names()).not.toContain('level-31');
  await player.press('book-1');
  await expect.poll(names).toContain('level-1');
});
