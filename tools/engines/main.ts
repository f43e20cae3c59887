// Plays the built game in Chromium, Firefox and WebKit, and compares their pinned replays with Node's.
import { expect } from '@playwright/test';
import { BROWSERS } from './browsers.ts';
import { Checks, readPinned } from './checks.ts';
import { playPinned, type Outcome } from './play-pinned.ts';
import { serveWithProbe } from './site.ts';

const RESULTS = 'test-results/engines';
const PINNED = JSON.parse(readPinned('pinned.json')) as Record<string, Record<'score' | 'hash', number>>;

/** Prints how `check` went, and goes on either way. */
async function report(subject: string, check: () => Promise<string> | string): Promise<void> {
  try {
    console.log(`ok      ${subject}: ${await check()}`);
  } catch (error) {
    console.error(`FAILED  ${subject}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

const describe = ({ score, hash, world }: Outcome): string => `score ${score}, hash ${hash}, world ${world}`;

const server = await serveWithProbe(`${RESULTS}/site`);
const inNode = new Map(Object.keys(PINNED).map((file) => [file, playPinned(readPinned(file))]));
for (const [file, outcome] of inNode) {
  await report(`node, ${file}`, () => {
    expect(outcome).toMatchObject({ ...PINNED[file] });
    return describe(outcome);
  });
}

for (const [name, open] of Object.entries(BROWSERS)) {
  await report(name, async () => {
    const tab = await open();
    const checks = new Checks(tab, server.resolvedUrls?.local[0] ?? '');
    const picture = (subject: string): string => `${RESULTS}/${name}-${subject}.png`;
    await report(`${name}, keys`, () => checks.keys(picture('start')).then(() => 'they steer the hopper'));
    await report(`${name}, modes`, () => checks.modes(picture).then(() => 'each plays without an error'));
    for (const [file, expected] of inNode) {
      await report(`${name}, ${file}`, async () => {
        const outcome = await checks.replay(file);
        expect(outcome).toEqual(expected);
        return describe(outcome);
      });
    }
    await tab.close();
    return `version ${tab.version}`;
  });
}
console.log(`Screenshots are in ${RESULTS}/.`);
// A browser that failed half-way would keep the process alive.
process.exit();
