// Every screen, at five sizes: no control overlaps another, leaves the window or is too small for a finger.
import { readFileSync } from 'node:fs';
import { expect, SHORT_CLASSIC, test } from './player.ts';
import { storedRunAt } from '../support/stored-runs.ts';

const SIZES = [
  { width: 360, height: 640 },
  { width: 375, height: 667 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 600 },
];
const MIN_TARGET = 44;
/** The steering buttons reach this far up from the bottom of a phone. */
const THUMB_ROOM = 104;
/** Of a CSS pixel, for rounding. */
const SLACK = 0.5;
const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLACK &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLACK;

function faultsOf(controls, window) {
  return controls.flatMap((control, index) => {
    const { name, x, y, width, height } = control;
    const isInside = Math.min(x, y, window.width - x - width, window.height - y - height) > -SLACK;
    return [
      ...(isInside ? [] : [`${name} leaves the window`]),
      ...(Math.min(width, height) > MIN_TARGET - SLACK ? [] : [`${name} is too small`]),
      ...controls
        .slice(0, index)
        .flatMap((other) => (overlap(control, other) ? `${name} overlaps ${other.name}` : [])),
    ];
  });
}

/** The seek bar is drawn by the scene, on a page that is as large as fits. */
function seekBar({ width, height }) {
  const scale = Math.min(width / 540, height / 960);
  return { x: (width - 480 * scale) / 2, y: 808 * scale, width: 480 * scale, height: 68 * scale };
}

/** Runs in the page. The game lays itself out in the body, which is far quicker to resize than the window. */
const controlsAt = (sizes) =>
  sizes.map((size) => {
    Object.assign(document.body.style, { width: `${size.width}px`, height: `${size.height}px` });
    dispatchEvent(new Event('resize'));
    // A menu's mirror also has its text fields.
    const twins = [...document.querySelectorAll('#menu > :is(button, input)')];
    const places = twins.map((twin) => ({ name: twin.name, ...twin.getBoundingClientRect().toJSON() }));
    return { size, controls: twins.length > 0 ? places : inkhop.controls() };
  });

// Places are in CSS pixels, so a coarse screen, which is far quicker to paint, gives the same ones.
test.use({ viewport: SIZES[0], deviceScaleFactor: 0.25, hasTouch: true, reducedMotion: 'reduce' });

test('every screen is laid out soundly at five sizes', async ({ player, page }) => {
  test.slow();
  const faults = [];
  const seen = new Set();

  async function inspect(screen) {
    await player.sees(screen);
    seen.add(screen);
    for (const { size, controls } of await page.evaluate(controlsAt, [...SIZES.slice(1), SIZES[0]])) {
      const covers =
        screen === 'watch' && size.width > size.height
          ? controls.filter((one) => overlap(one, seekBar(size)))
          : [];
      // A thumb that is still steering must not land on a perk.
      const thumbs =
        screen === 'perks' ? controls.filter(({ y, height }) => y + height > size.height - THUMB_ROOM) : [];
      const found = [
        ...thumbs.map(({ name }) => `${name} lies under a thumb`),
        ...faultsOf(controls, size),
        ...controls
          .filter(({ name }, index) => controls.findIndex((other) => other.name === name) < index)
          .map(({ name }) => `two controls are called ${name}`),
        ...covers.map(({ name }) => `${name} covers the seek bar`),
      ];
      faults.push(...found.map((fault) => `${screen} at ${size.width} × ${size.height}: ${fault}`));
    }
  }

  /** Each step is the control to press and, after a colon, the screen that it opens. */
  async function walk(steps) {
    for (const step of steps.split(' ')) {
      const [control, screen] = step.split(':');
      await player.press(control);
      if (screen) await inspect(screen);
    }
  }

  // Before the backup, which brings other keys.
  await player.open(SHORT_CLASSIC);
  await walk('pause:pause resume:play');
  await player.fallOff();
  await inspect('game-over');

  await player.press('home');
  await player.drop('backup.json', fixture('backup-v1.json'));
  await inspect('import');
  await walk('merge:message back:start daily:daily back missions:missions back records:records back');
  await walk('shop:star-shop shelf-prize:star-shop rates:rates back back');
  await walk('notebook:notebook collection:collection back back');
  await walk(
    'settings:settings steering:steering back keys:keys fire-1:new-key back back saves:saves back back',
  );
  await walk(
    'replays:replays table-classic-best:challenge share:share back watch:watch back back paste-link:paste back back',
  );
  await walk('bricks:map editor:editor drops more:editor-palette back share:editor-share back');
  await walk('shapes:editor devices guardian:editor-guardian back set:editor-set add:editor-set');
  await walk('borrow:editor-borrow tile-1:editor-borrow-level tile-1 done');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.press('picture')]);
  await chooser.setFiles('test/fixtures/pictures/small.png');
  await inspect('editor-picture');
  await walk('back details:editor-details new:editor-unsaved back back library:library');
  await player.open(`#level=${fixture('level-link-v1.txt').trim()}`);
  await inspect('shared-level');

  await player.drop('Slab.json', JSON.stringify({ grid: [...Array(9).fill('.'), '1'] }));
  await walk('level-1:play');
  await page.keyboard.press('Space');
  await inspect('level-cleared');
  for (const [kind, steps] of [
    ['perks', 'perk-1'],
    ['shop', 'leave:play pause:pause build:build'],
    ['won', 'finish:game-over'],
  ]) {
    const { stored } = storedRunAt(({ menu }) => menu?.kind === kind);
    // Loaded first, so that the run on show has been stored and can't overwrite this one.
    await player.open();
    await page.evaluate((text) => localStorage.setItem('inkhop.run', text), stored);
    await player.open();
    await inspect(kind);
    await walk(steps);
  }

  expect(faults).toEqual([]);
  expect(seen.size).toBeGreaterThanOrEqual(31);
});
