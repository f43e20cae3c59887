// Sits through every mode in one tab of a phone, in real time, and times each frame.
import { max, sum } from 'simple-statistics';
import { secondsToTicks } from '../../src/engine/sim/units.ts';
import type { Mode } from '../../src/entities/catalog.ts';
import type { Longest, Timing } from './page/player.ts';
import type { Phone } from './phone.ts';
import { Sitting } from './sitting.ts';
import { programmeOf, type Programme, type Stretch } from './takes/programme.ts';
import type { Take } from './takes/take.ts';

const FRAMES_A_MINUTE = 3600;
/** Each mode's share of the sitting. */
const MINUTES_A_MODE = 6;
/** Of a run too long to sit through, this much is timed at each end, beside its busiest minute. */
const END_TICKS = secondsToTicks((60 * MINUTES_A_MODE) / 2);

const isTooLong = ({ ticks }: Take): boolean => ticks > secondsToTicks(60 * 2 * MINUTES_A_MODE);

/** The stretches of a run in order, each by where it ends. */
function stretchesOf(take: Take, busy: Stretch): { to: number; isBusy: boolean; isTimed: boolean }[] {
  const [from, to] = isTooLong(take) ? [END_TICKS, take.ticks - END_TICKS] : [0, 0];
  const starts = [...new Set([0, from, to, busy.from, busy.to])]
    .filter((tick) => tick < take.ticks)
    .sort((a, b) => a - b);
  return starts.map((start, index) => {
    const isBusy = start >= busy.from && start < busy.to;
    return { to: starts[index + 1] ?? Infinity, isBusy, isTimed: isBusy || start < from || start >= to };
  });
}

async function fastForward(sitting: Sitting, tick: number, slowdown: number): Promise<void> {
  const { tab } = sitting;
  await tab.slowCpu(1);
  await sitting.playTo(tick, 'skipped');
  // At such a pace V8 swells the heap as no player could. Left alone, it would shrink it in a timed frame.
  await tab.devtools.send('HeapProfiler.collectGarbage');
  await tab.slowCpu(slowdown);
}

/** With its run's place in the mode's programme, from 1. */
type Placed = Longest & { run: number };

const longestOf = (frames: Placed[]): Placed => frames.reduce((a, b) => (b.ms > a.ms ? b : a));

async function timeMode(sitting: Sitting, { runs }: Programme, slowdown: number) {
  const timings: (Timing & { isBusy: boolean; run: number })[] = [];
  const openings: number[] = [];
  const minutes = (): number => sum(timings.map(({ scriptMs }) => scriptMs.length)) / FRAMES_A_MINUTE;
  for (const { take, busy } of runs) {
    if (minutes() >= MINUTES_A_MODE) break;
    openings.push(await sitting.open(take));
    for (const { to, isBusy, isTimed } of stretchesOf(take, busy)) {
      if (isTimed) timings.push({ ...(await sitting.playTo(to, 'live')), isBusy, run: openings.length });
      else await fastForward(sitting, to, slowdown);
    }
  }
  return {
    busyMs: timings.flatMap(({ isBusy, scriptMs }) => (isBusy ? scriptMs : [])),
    minutes: minutes(),
    openings,
    inPlay: longestOf(timings.map(({ longest, run }) => ({ ...longest.play, run }))),
    inMenus: longestOf(timings.map(({ longest, run }) => ({ ...longest.menu, run }))),
  };
}

type TimedMode = Programme & Awaited<ReturnType<typeof timeMode>>;

export function sitThrough(phone: Phone, modes: readonly Mode[], slowdown: number): Promise<TimedMode[]> {
  // Fast-forwarding comes last, so that all before it is just as a player has it.
  const longRuns = ({ runs }: Programme): number => runs.filter(({ take }) => isTooLong(take)).length;
  const programmes = modes.map(programmeOf).sort((a, b) => longRuns(a) - longRuns(b));
  return phone.withTab(async (tab) => {
    const sitting = await Sitting.begin(tab);
    await tab.slowCpu(slowdown);
    const rows = [];
    for (const programme of programmes)
      rows.push({ ...programme, ...(await timeMode(sitting, programme, slowdown)) });
    return rows;
  });
}

export const longestMs = ({ inPlay, inMenus }: TimedMode): number => Math.max(inPlay.ms, inMenus.ms);

export const longestFrameTable = (title: string, rows: readonly TimedMode[]): string[][] => [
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
