// One walk through the whole game.
import { readFileSync } from 'node:fs';
import { storedRunAt } from '../support/stored-runs.ts';
import { SHORT_ARCADE_SEED, SHORT_CLASSIC } from './player.ts';

/** The name of every menu, in order. `checking` is the `message` menu under another name. */
export const SCREENS =
  `build calendar challenge collection daily duel editor editor-borrow editor-borrow-level
  editor-details editor-guardian editor-palette editor-picture editor-set editor-share editor-unsaved game-over import keys
  language level-cleared library map message missions new-key notebook paste pause perks rates records replays saves
  settings share shared-level shop star-shop start steering watch won`.split(/\s+/);

/** Noon on a Friday, whose Daily is soon lost. */
const FRIDAY = Date.UTC(2027, 0, 8, 12);

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

/** Calls `inspect(screen, pressed)` on each screen, with the name of the control that led there. */
export async function visitEveryScreen(player, inspect) {
  const { page } = player;
  async function arrive(screen, pressed?) {
    await player.sees(screen);
    await inspect(screen, pressed);
  }

  /** Each step is the control to press and, after a colon, the screen to inspect. */
  async function walk(...lines) {
    for (const step of lines.join(' ').split(' ')) {
      const [control, screen] = step.split(':');
      await player.centreOf(control);
      await page.locator(`button[name="${control}"]`).dispatchEvent('click');
      if (screen) await arrive(screen, control);
    }
  }

  async function lose() {
    await player.sees('play');
    await player.fallOff();
    await arrive('game-over');
  }

  // Runs come before the backup, which brings other keys.
  await page.addInitScript((now) => (Date.now = () => now), FRIDAY);
  await page.addInitScript(
    (seed) => (crypto.getRandomValues = (words) => words.fill(seed)),
    SHORT_ARCADE_SEED,
  );
  await player.open(SHORT_CLASSIC);
  await player.press('pause');
  await arrive('pause');
  await walk('resume');
  await lose();
  await walk('home:start language:language back play');
  await lose();
  await walk('home daily:daily play');
  await lose();
  await walk('share:share back calendar:calendar back home duel:duel hard');
  await player.sees('play');
  await page.keyboard.down('KeyA');
  await arrive('game-over');
  await page.keyboard.up('KeyA');

  await walk('home');
  await player.drop('backup.json', fixture('backup-v1.json'));
  await arrive('import');
  await walk(
    'merge:message back:start daily:daily back missions:missions track-breakthrough:missions track-bricks:missions back',
    'records:records next-table:records previous-table previous-table:records back',
    'shop:star-shop shelf-trail:star-shop shelf-paper:star-shop shelf-prize:star-shop rates:rates back back',
    'notebook:notebook collection:collection next-page:collection back back',
    'settings:settings steering:steering back keys:keys fire-1:new-key back back saves:saves back back',
    'replays:replays table-classic-best:challenge share:share back watch:watch back back paste-link:paste back back',
    'bricks:map book-2:map editor:editor move',
  );
  // The round obstacle at the top of the backup's draft, whose dials take the swatches' place.
  await page.touchscreen.tap(180, 72);
  await player.centreOf('delete');
  await arrive('editor');
  await walk(
    'hits:editor special:editor drops:editor more:editor-palette back',
    'effects:editor more:editor-palette back share:editor-share back shapes:editor devices:editor',
    'guardian:editor-guardian back set:editor-set add:editor-set',
    'borrow:editor-borrow tile-1:editor-borrow-level tile-1 done',
  );
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.press('picture')]);
  await chooser.setFiles('test/fixtures/pictures/small.png');
  await arrive('editor-picture');
  await walk('back details:editor-details new:editor-unsaved back back library:library remove-1:message');

  await page.evaluate(() => localStorage.setItem('inkhop.replays', '{'));
  await player.open(`&again#level=${fixture('level-link-v1.txt').trim()}`);
  await arrive('shared-level');
  await walk('edit:editor-unsaved back');
  await player.open();
  await walk('settings saves:saves repair:message download:message afresh');

  await player.drop('Slab.json', JSON.stringify({ grid: [...Array(9).fill('.'), '1'] }));
  await arrive('map');
  await walk('level-1');
  await player.sees('play');
  await page.keyboard.press('Space');
  await arrive('level-cleared');

  for (const [kind, steps] of [
    ['perks', 'perk-1'],
    ['shop', 'leave'],
    ['won', 'finish:game-over'],
  ]) {
    const { stored } = storedRunAt(({ menu }) => menu?.kind === kind);
    // Loaded first, so that the run on show has been stored and can't overwrite this one.
    await player.open();
    await page.evaluate((text) => localStorage.setItem('inkhop.run', text), stored);
    await player.open();
    await arrive(kind);
    if (kind === 'won') {
      await page.keyboard.press('Escape');
      await arrive('pause');
      await walk('build:build back resume');
    }
    await walk(steps);
  }
}
