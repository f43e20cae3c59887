import type { Pace, Timing } from './page/player.ts';
import type { Tab } from './phone.ts';
import type { Take } from './takes/take.ts';

/** A visit to the game as shipped, in which takes are played one after another. */
export class Sitting {
  private constructor(readonly tab: Tab) {}

  static async begin(tab: Tab): Promise<Sitting> {
    const { page, devtools } = tab;
    // Hides the browser's toolbar. Its repaint at the end of a run, in software, holds up the screen.
    const { windowId } = await devtools.send('Browser.getWindowForTarget');
    await devtools.send('Browser.setWindowBounds', { windowId, bounds: { windowState: 'fullscreen' } });
    await page.goto('game/?debug=quiet');
    // Two seconds on the start screen.
    await page.evaluate(() => window.probe.timeFrames(120));
    // Only a tap that the browser itself sends unlocks the sound.
    await page.touchscreen.tap(1, 1);
    await page.evaluate(() => window.probe.discardPixels());
    return new Sitting(tab);
  }

  /** Returns the time from the request to the end of the run's first frame. */
  open(take: Take): Promise<number> {
    // As text, because Playwright is slow to send so many numbers.
    return this.tab.page.evaluate(
      (text) => window.probe.open(JSON.parse(text) as Take),
      JSON.stringify(take),
    );
  }

  async playTo(tick: number, pace: Pace): Promise<Timing> {
    const text = await this.tab.page.evaluate(
      async ([tick, pace]) => JSON.stringify(await window.probe.playTo(tick, pace)),
      [tick, pace] as const,
    );
    return JSON.parse(text) as Timing;
  }
}
