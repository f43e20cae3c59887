import type { LaunchOptions } from '@playwright/test';
import which from 'which';

const onPath = (name: string): string | undefined => which.sync(name, { nothrow: true }) ?? undefined;

/** The Chromium named by CHROMIUM or found on PATH, or else Playwright's own, with WebGL in software. */
export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? onPath('chromium'),
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
} satisfies LaunchOptions;

/** For tests, which open many pages: each takes a fifth of the work. */
export const LIGHT_CHROMIUM = {
  // The whole browser loads its own toolbar for every context.
  executablePath: process.env.CHROMIUM ?? onPath('chromium-headless-shell') ?? CHROMIUM.executablePath,
  // Otherwise the HTML too goes through the emulated GPU, whose shaders are slow to compile.
  args: [...CHROMIUM.args, '--disable-gpu-compositing', '--disable-gpu-rasterization'],
} satisfies LaunchOptions;
