// Playwright drives only its own builds of Firefox and WebKit, so the system's need other drivers.
import { chromium } from '@playwright/test';
import { launch, type LaunchOptions } from 'puppeteer-core';
import which from 'which';
import { CHROMIUM } from '../chromium.ts';
import { openWebKit } from './webkit.ts';

/** The little that the check needs of a browser, whatever drives it. */
export interface Tab {
  readonly version: string;
  visit(address: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  hold(key: Key): Promise<unknown>;
  release(key: Key): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export type Key = 'ArrowLeft' | 'ArrowRight' | 'Enter';

const WINDOW = { width: 1280, height: 720 };

function find(program: string, debianPackage = program): string {
  const path = which.sync(program, { nothrow: true });
  if (path) return path;
  throw new Error(`${program} is not on PATH. Debian has it in the package ${debianPackage}.`);
}

async function open(options: LaunchOptions): Promise<Tab> {
  const browser = await launch({ ...options, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    visit: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    hold: (key) => page.keyboard.down(key),
    release: (key) => page.keyboard.up(key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export const BROWSERS: Readonly<Record<string, () => Promise<Tab>>> = {
  chromium: () =>
    open({
      executablePath: CHROMIUM.executablePath ?? chromium.executablePath(),
      // As under Playwright, so that it also starts in a container.
      args: [...CHROMIUM.args, '--no-sandbox'],
    }),
  // It has WebGL only in a window.
  firefox: () => open({ browser: 'firefox', executablePath: find('firefox-esr'), headless: false }),
  webkit: () => openWebKit(find('WebKitWebDriver', 'webkit2gtk-driver'), WINDOW),
};
