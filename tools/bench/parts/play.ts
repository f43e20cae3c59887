// What a frame of play costs in each mode.
import { max, mean, median, quantile } from 'simple-statistics';
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import type { Mode } from '../../../src/entities/catalog.ts';
import { allocationDuring } from '../memory.ts';
import { SEED, worst, type Part } from '../part.ts';
import { SCREEN, type Phone, type Tab } from '../phone.ts';
import { record, type Recording } from '../recording.ts';

/** At 60 a second. The quiet opening of a run is skipped. */
const FRAMES = { skipped: 900, measured: 600 };
const SLOWDOWN = 4;

/** Plays the recording in a new tab, and has `measure` run its measured frames. */
function replay<Result>(phone: Phone, recording: Recording, measure: (tab: Tab) => Promise<Result>) {
  const { mode, commands, scores } = recording;
  return phone.withTab(async (tab) => {
    const { page } = tab;
    await page.goto(`recorded/?mode=${mode}&seed=${SEED}&bot&debug=quiet`);
    await page.evaluate(`void (window.recording = ${JSON.stringify(commands)})`);
    await page.evaluate((count) => window.probe.hurry(count), FRAMES.skipped);
    // A tap unlocks the sound.
    await page.touchscreen.tap(SCREEN.width / 2, SCREEN.height / 2);
    const result = await measure(tab);
    const end = await page.evaluate(() => window.inkhop?.snapshot());
    if (end?.state !== 'playing' || end.score === 0 || end.score !== scores[end.tick])
      throw new Error(`The page did not play ${mode} as it was recorded.`);
    return result;
  });
}

const timeAt =
  (rate: number) =>
  async ({ page, devtools }: Tab) => {
    await devtools.send('Emulation.setCPUThrottlingRate', { rate });
    return page.evaluate((count) => window.probe.timeUnseenFrames(count), FRAMES.measured);
  };

async function measureMode(phone: Phone, mode: Mode) {
  const recording = record(mode, secondsToTicks((FRAMES.skipped + FRAMES.measured) / 60 + 1));
  const times = await replay(phone, recording, timeAt(1));
  const slowTimes = await replay(phone, recording, timeAt(SLOWDOWN));
  const work = await replay(phone, recording, ({ page }) =>
    page.evaluate((count) => window.probe.countFrames(count), FRAMES.measured),
  );
  const bytes = await replay(phone, recording, ({ page, devtools }) =>
    allocationDuring(devtools, () => page.evaluate((count) => window.probe.hurry(count), FRAMES.measured)),
  );
  return {
    mode,
    times,
    slowTimes,
    drawCalls: max(work.map(({ drawCalls }) => drawCalls)),
    uploadPercent:
      (100 * mean(work.map(({ texturePixels }) => texturePixels))) / (SCREEN.width * SCREEN.height),
    vertexKB: mean(work.map(({ bufferBytes }) => bufferBytes)) / 1000,
    allocatedKB: bytes / FRAMES.measured / 1000,
  };
}

const spread = (times: number[]): string =>
  `${median(times).toFixed(2)} / ${quantile(times, 0.99).toFixed(1)}`;

export const play: Part = async (phone, modes) => {
  const rows = [];
  for (const mode of modes) rows.push(await measureMode(phone, mode));
  return {
    table: [
      [
        'Mode',
        'Script ms, median / p99',
        `CPU slowed ${SLOWDOWN}×`,
        'Draw calls',
        'Textures, % of screen',
        'Vertices, kB',
        'Allocated, kB',
      ],
      ...rows.map((row) => [
        row.mode,
        spread(row.times),
        spread(row.slowTimes),
        String(row.drawCalls),
        row.uploadPercent.toFixed(2),
        row.vertexKB.toFixed(1),
        row.allocatedKB.toFixed(1),
      ]),
    ],
    budgets: [
      worst('Draw calls in a frame', 8, rows, (row) => row.drawCalls),
      worst('Mean texture upload, % of the screen', 5, rows, (row) => row.uploadPercent),
      worst(`Median script ms, CPU slowed ${SLOWDOWN}×`, 4, rows, (row) => median(row.slowTimes)),
    ],
  };
};
