import { expect, PHONE, SHORT_ARCADE_SEED, SHORT_CLASSIC, test } from './player.ts';

const CLASSIC = '&mode=classic&seed=1';
const aBullet = (game) => game.entities.find((entity) => entity.kind === 'bullet');

/** The way that the next bullet flies, as a unit vector. */
const nextBulletHeading = (page) =>
  page.evaluate(async () => {
    const seen = new Map();
    for (;;) {
      await new Promise(requestAnimationFrame);
      for (const now of inkhop.snapshot().entities.filter(({ kind }) => kind === 'bullet')) {
        const first = seen.get(now.id) ?? seen.set(now.id, now).get(now.id);
        const distance = Math.hypot(now.x - first.x, now.y - first.y);
        if (distance > 0) return { x: (now.x - first.x) / distance, y: (now.y - first.y) / distance };
      }
    }
  });

test('start, play, game over and again by keys, with the score and mute kept', async ({ player, page }) => {
  await page.addInitScript(
    (seed) => (crypto.getRandomValues = (words) => words.fill(seed)),
    SHORT_ARCADE_SEED,
  );
  await player.open();
  await player.sees('start');
  await page.keyboard.press('Enter');
  await player.sees('play');
  await player.until((game) => game.score > 0);
  await player.fallOff();
  const { score, tick } = await player.snapshot();
  await expect(player.menu).toContainText(score.toLocaleString('en'));

  await page.keyboard.press('Space');
  await player.sees('play');
  expect((await player.snapshot()).tick).toBeLessThan(tick);

  await page.keyboard.press('KeyM');
  await player.press('pause');
  await player.press('home');
  await player.open();
  await expect(player.menu).toContainText(
    `best ${JSON.parse(await player.stored('inkhop.save')).scores.arcade[0].score.toLocaleString('en')}`,
  );
  await expect(page.getByRole('button', { name: 'Sound off' })).toBeAttached();
});

test('a key held through the end of a run does not skip the result', async ({ player, page }) => {
  await player.open(SHORT_CLASSIC);
  await page.keyboard.down('Space');
  await player.fallOff();
  // A second `down` is the keyboard's auto-repeat.
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await player.waitFrames(3);
  expect(await page.evaluate(() => inkhop.screen())).toBe('game-over');
});

test('Space shoots straight up until the mouse moves, then at the cursor', async ({ player, page }) => {
  await player.open(CLASSIC);
  await page.keyboard.down('Space');
  expect(await nextBulletHeading(page)).toEqual({ x: 0, y: 1 });
  await page.keyboard.up('Space');
  await player.until((game) => !game.entities.some((entity) => entity.kind === 'bullet'));

  await page.mouse.move(900, 10);
  await page.keyboard.down('Space');
  expect((await nextBulletHeading(page)).x).toBeGreaterThan(0.5);
});

test('losing focus pauses and lets go of the keys; resuming carries on', async ({ player, page }) => {
  await player.open(CLASSIC);
  await page.keyboard.down('ArrowRight');
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await player.sees('pause');
  const paused = await player.snapshot();
  await player.waitFrames(5);
  expect(await player.snapshot()).toEqual(paused);

  await player.press('resume');
  await player.waitTicks(10);
  expect((await player.entity('hopper')).x).toBe(paused.entities.find(({ kind }) => kind === 'hopper').x);
  await page.keyboard.press('Escape');
  await player.sees('pause');
  await page.keyboard.press('Escape');
  await player.sees('play');
});

test('a debug key steps one tick, and the run then sets no record', async ({ player, page }) => {
  await player.visit(`./?debug${SHORT_CLASSIC}`);
  await page.keyboard.press('Comma');
  const { tick } = await player.snapshot();
  await page.keyboard.press('Period');
  await player.waitFrames(3);
  expect((await player.snapshot()).tick).toBe(tick + 1);

  await page.keyboard.press('Comma');
  await player.fallOff();
  await expect(player.menu).toContainText('no records');
  expect(await player.stored('inkhop.save')).toBeNull();
});

test("in a low window, the desk's notes never cover a menu", async ({ player, page }) => {
  await page.setViewportSize({ width: 960, height: 500 });
  await player.open(CLASSIC);
  await player.press('pause');
  await player.sees('pause');
  const note = await page.getByRole('complementary').last().boundingBox();
  const centre = [note.x + note.width / 2, note.y + note.height / 2];
  expect(
    await page.evaluate(([x, y]) => document.elementFromPoint(x, y).closest('#desk'), centre),
  ).toBeNull();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two fingers steer and fire at once, and one slides between the arrows', async ({ player }) => {
    await player.open(CLASSIC);
    const [left, right, fire] = await Promise.all(
      ['left', 'right', 'fire'].map((name) => player.centreOf(name)),
    );
    const heading = (sign) =>
      player.page.waitForFunction((sign) => {
        const { entities } = inkhop.snapshot();
        const { x } = entities.find(({ kind }) => kind === 'hopper');
        const moved = x - (window.lastX ?? x);
        window.lastX = x;
        return (
          Math.sign(moved) === sign && Math.abs(moved) < 270 && entities.some(({ kind }) => kind === 'bullet')
        );
      }, sign);

    await player.touch('touchStart', right);
    await player.touch('touchStart', right, fire);
    await heading(1);
    await player.touch('touchMove', left, fire);
    await heading(-1);

    await player.touch('touchCancel');
    await player.waitFrames(2);
    const { x } = await player.entity('hopper');
    await player.waitFrames(4);
    expect((await player.entity('hopper')).x).toBe(x);
  });

  test('a drag steers by its own length, and a tap shoots', async ({ player }) => {
    await player.open(CLASSIC);
    await player.touch('touchStart', { x: 200, y: 400 });
    await player.touch('touchMove', { x: 220, y: 400 });
    await player.waitTicks(20);
    await player.touch('touchEnd');
    // 20 CSS pixels are 27.7 on the page, and the gain is 1.6.
    expect((await player.entity('hopper')).x).toBeCloseTo(270 + 44.3, 0);

    await Promise.all([player.until(aBullet), player.page.touchscreen.tap(200, 120)]);
  });

  test('every control is large enough and on the screen, upright or on its side', async ({
    player,
    page,
  }) => {
    const expectUsableControls = async () => {
      const { width, height } = page.viewportSize();
      for (const control of await player.controls()) {
        expect(Math.min(control.width, control.height), control.name).toBeGreaterThanOrEqual(44);
        expect(Math.min(control.x, control.y), control.name).toBeGreaterThanOrEqual(0);
        expect(control.x + control.width, control.name).toBeLessThanOrEqual(width);
        expect(control.y + control.height, control.name).toBeLessThanOrEqual(height);
      }
    };
    await player.open();
    for (const size of [
      { width: 844, height: 390 },
      { width: 360, height: 640 },
    ]) {
      // On the start screen, as turning the phone would pause a run.
      await page.setViewportSize(size);
      await player.waitFrames(5);
      for (const [control, screen] of [
        ['play', 'play'],
        ['pause', 'pause'],
        ['home', 'start'],
      ]) {
        await player.press(control);
        await player.sees(screen);
        await expectUsableControls();
      }
    }
  });
});
