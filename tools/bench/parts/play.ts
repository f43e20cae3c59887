// What a frame of play costs in each mode, over one long sitting on a slow phone.
import { max, mean, median, quantile } from 'simple-statistics';
import { longestFrameTable, longestMs, sitThrough } from '../long-sitting.ts';
import { allocationDuring } from '../memory.ts';
import type { GlWork } from '../page/gl-work.ts';
import { worst, type Part } from '../part.ts';
import { SCREEN } from '../phone.ts';
import { Sitting } from '../sitting.ts';
import type { Programme } from '../takes/programme.ts';

/** Plays the busiest minute again, because counting would add to its time. */
async function countMode(sitting: Sitting, { runs }: Programme) {
  const { page, devtools } = sitting.tab;
  const frames: GlWork[] = [];
  let bytes = 0;
  for (const { take, busy } of runs.filter((run) => run.busy.to > 0)) {
    await sitting.open(take);
    await sitting.playTo(busy.from, 'skipped');
    bytes += await allocationDuring(devtools, async () => {
      frames.push(...(await page.evaluate((tick) => window.probe.countTo(tick), busy.to)));
    });
  }
  const uploaded = mean(frames.map(({ texturePixels }) => texturePixels));
  return {
    drawCalls: max(frames.map(({ drawCalls }) => drawCalls)),
    uploadPercent: (100 * uploaded) / (SCREEN.width * SCREEN.height),
    vertexKB: mean(frames.map(({ bufferBytes }) => bufferBytes)) / 1000,
    allocatedKB: bytes / frames.length / 1000,
  };
}

export const play: Part = async (phone, modes, slowdown) => {
  const rows = [];
  for (const row of await sitThrough(phone, modes, slowdown))
    rows.push({ ...row, ...(await phone.withTab(async (tab) => countMode(await Sitting.begin(tab), row))) });

  const speed = slowdown === 1 ? 'CPU at full speed' : `CPU slowed ${slowdown}×`;
  return {
    table: [
      [
        'Busiest minute',
        'Entities',
        'Events a second',
        'Script ms, median / p99',
        'Draw calls',
        'Textures, % of screen',
        'Vertices, kB',
        'Allocated, kB',
      ],
      ...rows.map((row) => [
        row.mode,
        row.entities.toFixed(0),
        row.eventsPerSecond.toFixed(0),
        `${median(row.busyMs).toFixed(2)} / ${quantile(row.busyMs, 0.99).toFixed(1)}`,
        String(row.drawCalls),
        row.uploadPercent.toFixed(2),
        row.vertexKB.toFixed(1),
        row.allocatedKB.toFixed(1),
      ]),
    ],
    moreTables: [longestFrameTable(speed, rows)],
    budgets: [
      worst('Draw calls in a frame', 5, rows, (row) => row.drawCalls),
      worst('Mean texture upload, % of the screen', 5, rows, (row) => row.uploadPercent),
      worst(`Median script ms, ${speed}`, 4, rows, (row) => median(row.busyMs)),
      worst(`99th percentile script ms, ${speed}`, 10, rows, (row) => quantile(row.busyMs, 0.99)),
      worst(`Longest frame, ms, ${speed}`, 50, rows, longestMs),
    ],
  };
};
