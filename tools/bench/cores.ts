// Which cores the browser runs on. Only Linux lets a program say so.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import type { Browser } from '@playwright/test';

const LAST = cpus().length - 1;

export const CAN_RESERVE_CORE = process.platform === 'linux' && LAST > 0;

/** The cores are lists for `taskset`. */
async function place(browser: Browser, pageCores: string, otherCores: string): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  // The bench itself must keep off the page's core too.
  const ids = [process.pid, ...processInfo.map(({ id }) => id)];
  // A process or a thread may end meanwhile.
  for (const id of ids) spawnSync('taskset', ['--all-tasks', '-pc', otherCores, String(id)]);
  // The other renderers are spares, which have done nothing.
  const [page] = processInfo.filter(({ type }) => type === 'renderer').sort((a, b) => b.cpuTime - a.cpuTime);
  execFileSync('taskset', ['-pc', pageCores, String(page?.id)]);
  // The machine's other programs still use that core. Only a privileged user may go ahead of them.
  spawnSync('renice', ['-n', '-20', '-p', String(page?.id)]);
}

/**
 * Gives the open page's main thread a core to itself, as a phone's six or eight allow. Where it shares one with the
 * emulated GPU and the sound, it is held up at random, and throttling multiplies each such wait.
 */
export const reserveCore = (browser: Browser): Promise<void> => place(browser, '0', `1-${LAST}`);

export const shareCores = (browser: Browser): Promise<void> => place(browser, `0-${LAST}`, `0-${LAST}`);
