import type { LaunchOptions } from '@playwright/test';
import which from 'which';

/** The Chromium named by CHROMIUM or found on PATH, or else Playwright's own, with WebGL in software. */
export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? which.sync('chromium', { nothrow: true }) ?? undefined,
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
} satisfies LaunchOptions;
