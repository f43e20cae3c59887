import { expect, PHONE, SHORT_CLASSIC, test } from './player.ts';

const RUN = '&mode=classic&seed=1';

/** Waits until the hopper is `way` (1 for right, -1 for left) of where it was before `steer`. */
async function expectToSteer(player, way, steer) {
  const { x } = await player.entity('hopper');
  await steer();
  await player.until(
    (game, [x, way]) => Math.sign(game.entities.find(({ kind }) => kind === 'hopper').x - x) === way,
    [x, way],
  );
}

test('an emulated gamepad works the menus, steers, aims and pauses', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  });
  const [A, B, START, DOWN] = [0, 1, 9, 13];
  const push = async (index) => {
    for (const pressed of [true, false]) {
      await page.evaluate(([index, pressed]) => (pad.buttons[index].pressed = pressed), [index, pressed]);
      await player.waitFrames(2);
    }
  };
  const lean = (...axes) => page.evaluate((axes) => (pad.axes = axes), axes);
  await player.open();
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await push(DOWN);
  await expect(page.locator('button[name=play]')).not.toBeFocused();
  await push(DOWN);
  await push(A);
  await page.waitForFunction(() => inkhop.screen() !== 'start');
  await push(B);
  await player.sees('start');
  await push(A);
  await player.sees('play');

  await lean(0, 0, -1, -0.3);
  await player.until(({ entities }) => {
    const [hopper, bullet] = ['hopper', 'bullet'].map((kind) => entities.find((one) => one.kind === kind));
    return bullet?.x < hopper.x - 40;
  });
  await expectToSteer(player, 1, () => lean(0.3, 0, 0, 0));
  await lean(0, 0, 0, 0);
  await push(START);
  await player.sees('pause');
});

test('a host page that forbids gamepads does not stop the game', async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => {
      throw new DOMException('Not allowed', 'SecurityError');
    };
  });
  await player.open(RUN);
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await expectToSteer(player, 1, () => page.keyboard.press('d'));
});

test('a key can be changed by keyboard alone, and the choice is kept', async ({ player, page }) => {
  const choose = async (name, screen) => {
    const button = page.locator(`button[name=${name}]`);
    while (!(await button.evaluate((element) => element === document.activeElement)))
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await player.sees(screen);
  };
  await player.open();
  await choose('settings', 'settings');
  await choose('keys', 'keys');
  await choose('left-0', 'new-key');
  await page.keyboard.press('j');
  await expect(page.getByRole('button', { name: 'Left: KeyJ' })).toBeFocused();

  await player.open(RUN);
  await expect(page.locator('#desk')).toContainText('SteerJ→AD');
  await expectToSteer(player, -1, () => page.keyboard.press('j'));
});

test('a second press, before the menu has been redrawn, undoes the first', async ({ player, page }) => {
  await player.open();
  await player.press('settings');
  await player.sees('settings');
  const afterEach = await page.locator('button[name=isSlow]').evaluate((button) =>
    [1, 2].map(() => {
      button.click();
      return JSON.parse(localStorage['inkhop.settings']).isSlow;
    }),
  );
  expect(afterEach).toEqual([true, false]);
});

test('nothing is drawn while nothing moves, and a key wakes it', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open();
  const resting = await player.waitForRest();
  await page.keyboard.press('ArrowDown');
  expect(await player.waitForRest()).toBeGreaterThan(resting);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('emulated tilt steers from the level that was set, and the buttons change hands', async ({
    player,
    page,
  }) => {
    const roll = (gamma) =>
      page.evaluate(
        (gamma) => dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: 0, gamma })),
        gamma,
      );
    await player.open(RUN);
    await player.pressEach('pause', 'settings', 'steering', 'isLeftHanded', 'steersByTilt');
    await expect(page.getByRole('button', { name: 'Steer by tilt', pressed: true })).toBeAttached();
    await roll(20);
    await player.pressEach('calibrate', 'back');
    await player.sees('settings');
    await player.pressEach('back', 'resume');
    await expectToSteer(player, -1, () => roll(16));
    const [fire, left, right] = await Promise.all(
      ['fire', 'left', 'right'].map((name) => player.centreOf(name)),
    );
    expect(fire.x < 100 && 195 < left.x && left.x < right.x).toBe(true);
  });

  test('the slower game keeps its scores apart, holds the screen awake, and vibrates', async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => {
      window.device = { locks: 0, vibrations: 0 };
      navigator.vibrate = () => device.vibrations++;
      navigator.wakeLock.request = async () => (device.locks++, { release: () => device.locks-- });
    });
    await player.open();
    await player.pressEach('settings', 'isSlow');
    await player.open(SHORT_CLASSIC);
    await player.sees('play');
    await page.waitForFunction(() => device.locks === 1);
    await player.fallOff();
    await page.waitForFunction(() => device.locks === 0 && device.vibrations > 0);
    const { scores } = JSON.parse(await player.stored('inkhop.save'));
    expect(Object.keys(scores)).toEqual(['classic-slow']);
  });
});
