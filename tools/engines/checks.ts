import { readFileSync, writeFileSync } from 'node:fs';
import { expect as expectAtOnce } from '@playwright/test';
import type { Snapshot } from '../../src/engine/sim/game.ts';
import { MODE_NAMES } from '../../src/entities/catalog.ts';
import type { Tab } from './browsers.ts';
import type { Outcome } from './play-pinned.ts';

const expect = expectAtOnce.configure({ timeout: 60_000 });
const MENU_FADE_FRAMES = 30;

export const readPinned = (file: string): string =>
  readFileSync(`test/fixtures/replays/${file}`, 'utf8').trim();

/** Plays the built game in one browser. Each check throws where the browser fails it. */
export class Checks {
  constructor(
    private readonly tab: Tab,
    private readonly address: string,
  ) {}

  /** Starts a run from the start screen, and steers it both ways. */
  async keys(picture: string): Promise<void> {
    const { tab } = this;
    await this.open('', 'start');
    await this.until('inkhop.controls().length > 0');
    await this.waitFrames(MENU_FADE_FRAMES);
    writeFileSync(picture, await tab.screenshot());
    await tab.hold('Enter');
    await tab.release('Enter');
    await this.until('inkhop.snapshot().tick > 0');
    for (const [key, sign] of [
      ['ArrowRight', 1],
      ['ArrowLeft', -1],
    ] as const) {
      const from = await this.hopperX();
      await tab.hold(key);
      await expect
        .poll(async () => sign * ((await this.hopperX()) - from), { intervals: [0] })
        .toBeGreaterThan(20);
      await tab.release(key);
    }
    await this.expectNoFaults();
  }

  /** Watches the bot play each mode. */
  async modes(picture: (mode: string) => string): Promise<void> {
    for (const mode of MODE_NAMES) {
      await this.open(`&mode=${mode}&seed=1&bot`, 'play');
      await this.until('inkhop.snapshot().tick > 250');
      writeFileSync(picture(mode), await this.tab.screenshot());
      await this.expectNoFaults();
    }
  }

  /** The game itself checks the replay as it opens; the probe then gives its hashes in full. */
  async replay(file: string): Promise<Outcome> {
    const text = readPinned(file);
    await this.open(`&replay=${file}#${text}`, 'challenge');
    expect(await this.tab.evaluate('document.querySelector("main").textContent')).toContain('· verified');
    await this.expectNoFaults();
    return (await this.tab.evaluate(`pinned.playPinned(${JSON.stringify(text)})`)) as Outcome;
  }

  private async open(rest: string, screen: string): Promise<void> {
    await this.tab.visit(`${this.address}?debug=quiet${rest}`);
    await expect
      .poll(() => this.tab.evaluate('window.inkhop?.screen() ?? document.body.innerText'))
      .toBe(screen);
  }

  private async until(condition: string): Promise<void> {
    await expect.poll(() => this.tab.evaluate(condition), { message: condition }).toBe(true);
  }

  private async waitFrames(count: number): Promise<void> {
    await this.tab.evaluate(
      `(async () => { for (let i = 0; i < ${count}; i++) await new Promise(requestAnimationFrame); })()`,
    );
  }

  private async hopperX(): Promise<number> {
    const { entities } = (await this.tab.evaluate('inkhop.snapshot()')) as Snapshot;
    return entities.find(({ kind }) => kind === 'hopper')?.x ?? NaN;
  }

  private async expectNoFaults(): Promise<void> {
    expect(await this.tab.evaluate('faults')).toEqual([]);
  }
}
