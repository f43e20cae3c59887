import { HostProcess } from '../../tools/host/process.ts';
import { scratchPlace } from '../../tools/host/scratch.ts';
import { expect, Player, test as base } from './player.ts';
import { takeShortcuts } from './shortcuts.ts';

class Guest extends Player {
  /** The server's answers can move a button at any moment, so Playwright aims at its twin and tries again on a miss. */
  async press(name) {
    await this.centreOf(name);
    const twin = this.menu.locator(`button[name="${name}"]`);
    if ((await twin.count()) === 0) await super.press(name);
    else await (this.hasTouch ? twin.tap() : twin.click());
  }

  async type(field, text) {
    await this.page.locator(`input[name="${field}"]`).fill(text);
  }

  async agree(name) {
    await this.sees('welcome');
    await this.type('name', name);
    await this.press('agree');
  }

  /** Gives the score. Soon after a start no course, whatever its seed, has ended the run. */
  async pauseAfter(ticks) {
    await this.until((game, ticks) => game.tick >= ticks, ticks);
    await this.press('pause');
    await this.sees('pause');
    return (await this.snapshot()).score;
  }
}

/** `inkhop host` in processes of its own, and players with browsers of their own. */
export const test = base.extend({
  hosting: async ({ browser, drawsPixels }, use) => {
    const [hosts, places, pages, errors] = [[], [], [], []];
    await use({
      /** `database` is PostgreSQL's URL, or empty for SQLite. */
      async place(database = '') {
        places.push(await scratchPlace(database));
        return places.at(-1);
      },
      async start(place, port?) {
        hosts.push(await HostProcess.start(place, port));
        return hosts.at(-1);
      },
      async guest(url, options = {}) {
        const page = await browser.newPage(options);
        await takeShortcuts(page.context(), { drawsPixels });
        // A request that is refused, or finds no server, is an error in the console too.
        page.on('pageerror', ({ message }) => errors.push(message));
        pages.push(page);
        const guest = new Guest(page, options.hasTouch);
        await guest.visit(url.replace(/(#|$)/, '?debug=quiet$1'));
        return guest;
      },
    });
    for (const page of pages) await page.close();
    for (const host of hosts) await host.stop();
    for (const place of places) await place.remove();
    expect(errors).toEqual([]);
  },
});
