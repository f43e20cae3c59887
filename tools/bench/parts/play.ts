// What a frame of play costs in each mode, over one long sitting on a slow phone.
import { max, mean, median, quantile, sum } from 'simple-statistics';
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { allocationDuring } from '../memory.ts';
import type { GlWork } from '../page/gl-work.ts';
import type { Longest, Pace, Timing } from '../page/player.ts';
import { worst, type Part } from '../part.ts';
import { SCREEN } from '../phone.ts';
import { Sitting } from '../sitting.ts';
import { programmeOf, type Programme, type Stretch } from '../takes/programme.ts';

const SLOWDOWN = 4;
const FRAMES_A_MINUTE = 3600;
/** Each mode's share of the sitting. Of a longer run, the first and the last half of this are timed. */
const MINUTES_A_MODE = 6;
const END_TICKS = secondsToTicks((60 * MINUTES_A_MODE) / 2);

/** The stretches of a run in order, each by where it ends. */
function pacesOf(ticks: number, busy: Stretch): { to: number; pace: Pace }[] {
  const paceAt = (tick: number): Pace => {
    if (tick >= busy.from && tick < busy.to) return 'live';
    return tick < END_TICKS || tick >= ticks - END_TICKS ? 'rushed' : 'skipped';
  };
  const starts = [...new Set([0, END_TICKS, ticks - END_TICKS, busy.from, busy.to])]
    .filter((tick) => tick >= 0 && tick < ticks)
    .sort((a, b) => a - b);
  return starts.map((start, index) => ({ to: starts[index + 1] ?? Infinity, pace: paceAt(start) }));
}

/** With its run's place in the mode's programme, from 1. */
type Placed = Longest & { run: number };

const longestOf = (frames: Placed[]): Placed => frames.reduce((a, b) => (b.ms > a.ms ? b : a));

async function timeMode(sitting: Sitting, { runs }: Programme, slowdown: number) {
  const timings: (Timing & { pace: Pace; run: number })[] = [];
  const openings: number[] = [];
  const minutes = (): number => sum(timings.map(({ scriptMs }) => scriptMs.length)) / FRAMES_A_MINUTE;
  for (const { take, busy } of runs) {
    if (minutes() >= MINUTES_A_MODE) break;
    await sitting.tab.slowCpu(slowdown);
    openings.push(await sitting.open(take));
    for (const { to, pace } of pacesOf(take.ticks, busy)) {
      await sitting.tab.slowCpu(pace === 'skipped' ? 1 : slowdown);
      const timing = await sitting.playTo(to, pace);
      if (pace !== 'skipped') timings.push({ ...timing, pace, run: openings.length });
    }
  }
  return {
    busyMs: timings.flatMap(({ pace, scriptMs }) => (pace === 'live' ? scriptMs : [])),
    minutes: minutes(),
    openings,
    inPlay: longestOf(timings.map(({ longest, run }) => ({ ...longest.play, run }))),
    inMenus: longestOf(timings.map(({ longest, run }) => ({ ...longest.menu, run }))),
  };
}

type Timed = Awaited<ReturnType<typeof timeMode>>;

const longestMs = ({ inPlay, inMenus }: Timed): number => Math.max(inPlay.ms, inMenus.ms);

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

const sittingTable = (title: string, rows: readonly (Programme & Timed)[]): string[][] => [
  [title, 'Runs', 'Minutes', 'Longest frame, ms', 'Its run, tick', 'With a menu, ms', 'Opening a run, ms'],
  ...rows.map(({ mode, openings, minutes, inPlay, inMenus }) => [
    mode,
    String(openings.length),
    minutes.toFixed(1),
    inPlay.ms.toFixed(0),
    `${inPlay.run}, ${inPlay.tick}`,
    `${inMenus.ms.toFixed(0)} (${inMenus.screen})`,
    max(openings).toFixed(0),
  ]),
];

export const play: Part = async (phone, modes) => {
  const programmes = modes.map(programmeOf);
  const sit = (slowdown: number) =>
    phone.withTab(async (tab) => {
      const sitting = await Sitting.begin(tab);
      const rows = [];
      for (const programme of programmes)
        rows.push({ ...programme, ...(await timeMode(sitting, programme, slowdown)) });
      return rows;
    });
  const [timed, unslowed] = [await sit(SLOWDOWN), await sit(1)];
  const rows = [];
  for (const row of timed)
    rows.push({ ...row, ...(await phone.withTab(async (tab) => countMode(await Sitting.begin(tab), row))) });

  const slowed = `CPU slowed ${SLOWDOWN}×`;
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
    moreTables: [sittingTable('At full speed', unslowed), sittingTable(slowed, timed)],
    budgets: [
      worst('Draw calls in a frame', 5, rows, (row) => row.drawCalls),
      worst('Mean texture upload, % of the screen', 5, rows, (row) => row.uploadPercent),
      worst(`Median script ms, ${slowed}`, 4, rows, (row) => median(row.busyMs)),
      worst(`99th percentile script ms, ${slowed}`, 10, rows, (row) => quantile(row.busyMs, 0.99)),
      worst('Longest frame, ms', 50, unslowed, longestMs),
      worst(`Longest frame, ms, ${slowed}`, 50, rows, longestMs),
    ],
  };
};
