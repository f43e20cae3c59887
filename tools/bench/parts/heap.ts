// Whether the heap stays flat through a long sitting.
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { liveBytes } from '../memory.ts';
import { worst, type Part } from '../part.ts';
import { Sitting } from '../sitting.ts';
import { programmeOf, type Programme } from '../takes/programme.ts';

/** Lets the art be painted and the caches fill. */
const WARM_UP = { minutes: 6, restarts: 10 };
const MINUTES = 30;
const RESTARTS = 200;
const FLAT_MB = 1;

/** Plays the runs round and round, and stops in the middle of one. */
async function playFor(sitting: Sitting, { runs }: Programme, minutes: number): Promise<void> {
  for (let ticksLeft = secondsToTicks(60 * minutes); ticksLeft > 0;) {
    for (const { take } of runs) {
      if (ticksLeft <= 0) break;
      await sitting.open(take);
      await sitting.playTo(ticksLeft < take.ticks ? ticksLeft : Infinity, 'skipped');
      ticksLeft -= take.ticks;
    }
  }
  await sitting.tab.page.evaluate(() => window.probe.leave());
}

async function restart(sitting: Sitting, { runs: [first] }: Programme, count: number): Promise<void> {
  const { page } = sitting.tab;
  if (first) await sitting.open(first.take);
  await page.evaluate(() => window.probe.leave());
  await page.evaluate((times) => window.probe.restart(times), count);
}

async function sit(sitting: Sitting, programme: Programme) {
  const megabytes = async (): Promise<number> => (await liveBytes(sitting.tab.devtools)) / 1e6;
  await playFor(sitting, programme, WARM_UP.minutes);
  await restart(sitting, programme, WARM_UP.restarts);
  const warm = await megabytes();
  await playFor(sitting, programme, MINUTES);
  const played = await megabytes();
  await restart(sitting, programme, RESTARTS);
  const restarted = await megabytes();
  return { mode: programme.mode, warm, played, restarted };
}

export const heap: Part = async (phone, modes) => {
  // Nothing here is timed, so the tabs can share the cores.
  const rows = await Promise.all(
    modes
      .map(programmeOf)
      .map((programme) => phone.withTab(async (tab) => sit(await Sitting.begin(tab), programme))),
  );
  return {
    table: [
      ['Mode', 'Heap when warm, MB', `After ${MINUTES} minutes`, `After ${RESTARTS} restarts more`],
      ...rows.map(({ mode, warm, played, restarted }) => [
        mode,
        ...[warm, played, restarted].map((size) => size.toFixed(2)),
      ]),
    ],
    budgets: [
      worst('Heap growth in play, MB', FLAT_MB, rows, ({ warm, played }) => played - warm),
      worst('Heap growth after the restarts, MB', FLAT_MB, rows, ({ warm, restarted }) => restarted - warm),
    ],
  };
};
