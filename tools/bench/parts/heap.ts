// Whether the heap stays flat through a long sitting.
import { liveBytes } from '../memory.ts';
import { SEED, worst, type Part } from '../part.ts';
import type { Tab } from '../phone.ts';

/** Lets the art be painted and the caches fill. */
const WARM_UP = { minutes: 3, restarts: 10 };
const MINUTES = 30;
const RESTARTS = 200;
const FLAT_MB = 1;

async function sit({ page, devtools }: Tab, mode: string) {
  const megabytesAfter = async ({ minutes = 0, restarts = 0 }): Promise<number> => {
    await page.evaluate((ms) => window.probe.playFor(ms), minutes * 60_000);
    await page.evaluate((count) => window.probe.restart(count), restarts);
    return (await liveBytes(devtools)) / 1e6;
  };
  await page.goto(`game/?mode=${mode}&seed=${SEED}&bot&debug=quiet`);
  const warm = await megabytesAfter(WARM_UP);
  const played = await megabytesAfter({ minutes: MINUTES });
  const restarted = await megabytesAfter({ restarts: RESTARTS });
  return { mode, warm, played, restarted };
}

export const heap: Part = async (phone, modes) => {
  const rows = [];
  for (const mode of modes) rows.push(await phone.withTab((tab) => sit(tab, mode)));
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
