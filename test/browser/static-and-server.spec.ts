import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mergeTests } from '@playwright/test';
import { test as withHost } from './host.ts';
import { expect, SHORT_CLASSIC } from './player.ts';
import { test as withSite } from './site.ts';

const test = mergeTests(withHost, withSite);
test.use({ reducedMotion: 'reduce' });

test('a static site uses a server at another origin, whose short link to a level leads back to the site', async ({
  hosting,
  site,
}) => {
  const [game] = site.game.split('?');
  const place = await hosting.place();
  writeFileSync(join(place.data, 'inkhop.config.json'), JSON.stringify({ shareUrl: game }));
  const { origin } = await hosting.start(place);
  site.configure(JSON.stringify({ server: origin }));

  const ann = await hosting.guest(game);
  await ann.press('together');
  await ann.agree('Ann');
  await ann.pressEach('rooms', 'make-room');
  await expect(ann.menu).toContainText(/Ann\s*ready/);

  await ann.visit(site.game + SHORT_CLASSIC);
  await ann.fallOff();
  await expect(ann.menu).toContainText("No. 1 on the day's board");

  await ann.pressEach('home', 'bricks', 'editor');
  await ann.sees('editor');
  const { width, height } = ann.page.viewportSize();
  await ann.page.mouse.click(width / 2, height / 3);
  await ann.pressEach('share', 'short-link');
  const link = ann.page.locator('input[name="link"]');
  await expect(link).toHaveValue(new RegExp(`^${origin}/s/`));

  const friend = await hosting.guest(game);
  await friend.page.goto(await link.inputValue());
  await expect(friend.menu).toContainText('My level');
  expect(friend.page.url()).toContain(game);
});
