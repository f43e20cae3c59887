import type { Browser, CDPSession, Page } from '@playwright/test';
import { reserveCore, shareCores } from './cores.ts';

export const SCREEN = { width: 390, height: 844 };

export interface Tab {
  readonly page: Page;
  readonly devtools: CDPSession;
  /** Slows the page's CPU, and gives it a core of its own for as long as the tab is open. */
  readonly slowCpu: (rate: number) => Promise<void>;
}

/** An emulated phone. Each of its tabs starts with an empty cache and store, and has the probe. */
export class Phone {
  constructor(
    private readonly browser: Browser,
    private readonly baseURL: string,
    private readonly probePath: string,
    private readonly reservesCore: boolean,
  ) {}

  /** Lends a new tab to `use`. An error in its page fails the measurement. */
  async withTab<Result>(use: (tab: Tab) => Promise<Result>): Promise<Result> {
    const { baseURL, browser } = this;
    const options = { baseURL, viewport: SCREEN, hasTouch: true, isMobile: true };
    const page = await browser.newPage({ ...options, serviceWorkers: 'block' });
    try {
      await page.addInitScript({ path: this.probePath });
      const devtools = await page.context().newCDPSession(page);
      const fault = new Promise<never>((_, reject) => page.on('pageerror', reject));
      const slowCpu = async (rate: number): Promise<void> => {
        await devtools.send('Emulation.setCPUThrottlingRate', { rate });
        // Each time, as the throttle's thread is new and begins on the page's core.
        if (this.reservesCore) await reserveCore(browser);
      };
      return await Promise.race([use({ page, devtools, slowCpu }), fault]);
    } finally {
      if (this.reservesCore) await shareCores(browser);
      await page.close();
    }
  }
}
