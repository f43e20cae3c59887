// Every screen: at five sizes no control overlaps another, leaves the window or is too small for a finger, and in
// no language is a word clipped.
import { SCREENS, visitEveryScreen } from './every-screen.ts';
import { expect, test } from './player.ts';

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
/** Screens and their buttons whose work can't be undone. */
const FINAL = ['message remove', 'message afresh', 'editor-unsaved discard'];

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
  return { x: (width - 480 * scale) / 2, y: 798 * scale, width: 480 * scale, height: 68 * scale };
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

function faultsOn(screen, { size, controls }, opener) {
  const those = (holds, fault) => controls.filter(holds).map(({ name }) => `${name} ${fault}`);
  return [
    ...faultsOf(controls, size),
    ...those(
      ({ name }, index) => controls.findIndex((other) => other.name === name) < index,
      'is there twice',
    ),
    ...those(
      (one) => FINAL.includes(`${screen} ${one.name}`) && overlap(one, opener),
      'lies under the button before',
    ),
    // A thumb that is still steering must not land on a perk.
    ...those(
      ({ y, height }) => screen === 'perks' && y + height > size.height - THUMB_ROOM,
      'lies under a thumb',
    ),
    ...those((one) => screen === 'watch' && overlap(one, seekBar(size)), 'covers the seek bar'),
  ].map((fault) => `${screen} at ${size.width} × ${size.height}: ${fault}`);
}

test('every screen is laid out soundly at five sizes, and clips no text in any language', async ({
  player,
  page,
}) => {
  test.slow();
  const [faults, seen] = [new Set(), new Set()];
  let before = [];
  await visitEveryScreen(player, async (screen, pressed) => {
    const layouts = await page.evaluate(controlsAt, [...SIZES.slice(1), SIZES[0]]);
    const openerAt = (index) => before[index]?.controls.find(({ name }) => name === pressed);
    const misplaced = layouts.flatMap((layout, index) => faultsOn(screen, layout, openerAt(index)));
    for (const fault of [...misplaced, ...(await page.evaluate(() => inkhop.clippedText()))])
      faults.add(fault);
    seen.add(screen);
    before = layouts;
  });
  expect([...faults]).toEqual([]);
  expect([...seen].sort()).toEqual(SCREENS);
});

for (const [fault, words] of [
  ['has a broken word', 'Größen'.repeat(20)],
  ['has no room', 'Größere Schrift '.repeat(300)],
]) {
  test(`a translation that ${fault} is found`, async ({ player, page }) => {
    await page.route('**/languages/de.json*', async (route) => {
      const pack = await (await route.fetch()).text();
      await route.fulfill({ body: pack.replace('Größere Schrift', words) });
    });
    await player.open();
    await player.press('settings');
    await player.sees('settings');
    const found = await page.evaluate(() => inkhop.clippedText());
    expect(found).toContainEqual(expect.stringMatching(`^de settings \\(page, usual text\\): .* ${fault}$`));
  });
}

test("text is larger where the browser's is, until the player says otherwise", async ({ player, page }) => {
  const heightOfWords = async () =>
    (await player.menu.getByText('Effects', { exact: true }).boundingBox()).height;
  await player.open();
  await player.press('settings');
  const usual = await heightOfWords();
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await player.reload();
  expect(await heightOfWords()).toBeGreaterThan(usual * 1.25);
  await player.press('isTextLarge');
  await player.reload();
  expect(await heightOfWords()).toBe(usual);
});
