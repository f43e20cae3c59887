import type { Browser, CDPSession, Page } from '@playwright/test';

export const SCREEN = { width: 390, height: 844 };

export interface Tab {
  readonly page: Page;
  readonly devtools: CDPSession;
}

/** An emulated phone. Each of its tabs starts with an empty cache and store, and has the probe. */
export class Phone {
  constructor(
    private readonly browser: Browser,
    private readonly baseURL: string,
    private readonly probePath: string,
  ) {}

  /** Lends a new tab to `use`. An error in its page fails the measurement. */
  async withTab<Result>(use: (tab: Tab) => Promise<Result>): Promise<Result> {
    const { baseURL } = this;
    const options = { baseURL, viewport: SCREEN, hasTouch: true, isMobile: true };
    const page = await this.browser.newPage({ ...options, serviceWorkers: 'block' });
    try {
      await page.addInitScript({ path: this.probePath });
      const devtools = await page.context().newCDPSession(page);
      const fault = new Promise<never>((_, reject) => page.on('pageerror', reject));
      return await Promise.race([use({ page, devtools }), fault]);
    } finally {
      await page.close();
    }
  }
}
