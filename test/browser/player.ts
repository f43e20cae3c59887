import { test as base, expect } from '@playwright/test';
import { takeShortcuts } from './shortcuts.ts';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Courses on which `fallOff` is quick, whenever it begins. */
export const SHORT_CLASSIC = '&mode=classic&seed=349';
export const SHORT_ARCADE_SEED = 782;

/** Plays the page as a person does, and reads it through `window.inkhop`. */
export class Player {
  private touchSession;
  private waits = 0;

  constructor(
    readonly page,
    protected readonly hasTouch = false,
  ) {}

  /** Someone else, whose browser has nothing stored. */
  static async inFreshProfile(browser, options?) {
    const page = await browser.newPage(options);
    await takeShortcuts(page.context());
    return new Player(page);
  }

  /** `query` is the rest of the address after `?debug=quiet`. */
  async open(query = '') {
    await this.visit(`./?debug=quiet${query}`);
  }

  async visit(url) {
    if (this.hasTouch && !this.touchSession) {
      this.touchSession = await this.page.context().newCDPSession(this.page);
      await this.touchSession.send('Emulation.setTouchEmulationEnabled', {
        enabled: true,
        maxTouchPoints: 5,
      });
    }
    await this.page.goto(url);
    await this.page.waitForFunction(() => window.inkhop);
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForFunction(() => window.inkhop);
  }

  /** Waits until the screen is on show and takes input. */
  async sees(screen) {
    await this.hurryUntil(`inkhop.screen() === '${screen}' && inkhop.controls().length > 0`);
  }

  /** Waits until `holds(snapshot, argument)`, which runs in the page, and returns its value. */
  async until(holds, argument?) {
    const found = await this.hurryUntil(`(${holds})(inkhop.snapshot(), ${JSON.stringify(argument)})`);
    return found.jsonValue();
  }

  private hurryUntil(condition) {
    return this.page.waitForFunction(`(${condition}) || window.hurry?.(${this.waits++})`);
  }

  /** Never hurried, so the page's timers see at least as much time pass. */
  async waitTicks(count) {
    const end = (await this.snapshot()).tick + count;
    await this.page.waitForFunction((tick) => inkhop.snapshot().tick >= tick, end);
  }

  async waitFrames(count) {
    await this.page.evaluate(async (frames) => {
      while (frames-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  snapshot() {
    return this.page.evaluate(() => inkhop.snapshot());
  }

  async entity(kind) {
    return (await this.snapshot()).entities.find((entity) => entity.kind === kind);
  }

  controls() {
    return this.page.evaluate(() => inkhop.controls());
  }

  async centreOf(name) {
    const found = await this.page.waitForFunction(
      (name) => inkhop.controls().find((c) => c.name === name),
      name,
    );
    const { x, y, width, height } = await found.jsonValue();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Clicks or taps a control. */
  async press(name) {
    const { x, y } = await this.centreOf(name);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async pressEach(...names) {
    for (const name of names) await this.press(name);
  }

  /** Waits until 20 frames pass with nothing drawn, and returns the count of frames drawn so far. */
  waitForRest() {
    return this.page.evaluate(async () => {
      for (let still = 0, drawn; still < 20; drawn = inkhop.framesDrawn()) {
        await new Promise(requestAnimationFrame);
        still = inkhop.framesDrawn() === drawn ? still + 1 : 0;
      }
      return inkhop.framesDrawn();
    });
  }

  /** `type` is touchStart, touchMove, touchEnd or touchCancel. A finger's id is its place in the list, by default. */
  async touch(type, ...fingers) {
    const touchPoints = fingers.map((finger, id) => ({ id, ...finger }));
    await this.touchSession.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Drops a file on the page. */
  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await this.page.dispatchEvent('canvas', 'drop', { dataTransfer });
  }

  /** The open menu's words, as a screen reader gets them. */
  get menu() {
    return this.page.getByRole('main');
  }

  /** From the next visit on, storage is full. */
  async refuseWrites() {
    await this.page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
  }

  stored(key) {
    return this.page.evaluate((key) => localStorage.getItem(key), key);
  }

  /** Steers blindly from side to side until the climb is lost. */
  async fallOff() {
    const { keyboard } = this.page;
    for (let turn = 0; (await this.snapshot()).state === 'playing'; turn++) {
      const key = turn % 2 ? 'ArrowRight' : 'ArrowLeft';
      await keyboard.down(key);
      const end = (await this.snapshot()).tick + (turn === 0 ? 1000 : 300 + 37 * turn);
      await this.until((game, tick) => game.state !== 'playing' || game.tick >= tick, end);
      await keyboard.up(key);
    }
    await this.sees('game-over');
  }
}

/** Notes console errors, uncaught exceptions and requests to other sites in `faults`. */
export function watchForFaults(page, faults) {
  page.on('pageerror', (error) => faults.add(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.add(message.text()));
  page.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.add(`A request to ${request.url()}`);
  });
}

/** Every test that uses `player` also fails on any fault. */
export const test = base.extend({
  /** For a test that looks at the picture. */
  drawsPixels: [false, { option: true }],
  /** For a test that has the atlases painted whole, in spare time. */
  paintsAhead: [false, { option: true }],
  context: async ({ context, drawsPixels, paintsAhead }, use) => {
    await takeShortcuts(context, { drawsPixels, paintsAhead });
    await use(context);
  },
  player: async ({ page, hasTouch }, use) => {
    const faults = new Set();
    watchForFaults(page, faults);
    await use(new Player(page, hasTouch));
    expect([...faults]).toEqual([]);
  },
});
