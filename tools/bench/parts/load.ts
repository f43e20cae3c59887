// Bytes and time to the first playable frame, beside an empty Phaser page.
import { median, sum } from 'simple-statistics';
import type { GlWork } from '../page/gl-work.ts';
import { inRounds, SEED, worst, type Part } from '../part.ts';
import type { Tab } from '../phone.ts';

const ROUNDS = 3;
/** Latency in ms, and bytes a second or -1 for no limit. */
const NETWORKS = [
  { name: 'Local', latency: 0, downloadThroughput: -1 },
  { name: 'Slow 4G', latency: 150, downloadThroughput: 1.6e6 / 8 },
];

interface Visit {
  readonly name: string;
  readonly path: string;
  readonly readyAt: keyof GlWork;
}

/** It has nothing to draw, so it is ready once it clears the canvas. */
const PHASER: Visit = { name: 'Empty Phaser page', path: 'phaser-empty/', readyAt: 'clears' };

async function visit({ page, devtools }: Tab, { path, readyAt }: Visit, network: (typeof NETWORKS)[number]) {
  const { latency, downloadThroughput } = network;
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    latency,
    downloadThroughput,
    uploadThroughput: -1,
    offline: false,
  });
  await page.addInitScript((kind) => void (window.firstFrameMs = window.probe.firstFrameWith(kind)), readyAt);
  await page.goto(path);
  const ms = await page.evaluate(() => window.firstFrameMs);
  const sizes = await page.evaluate(() =>
    performance
      .getEntries()
      .map((entry) => (entry instanceof PerformanceResourceTiming ? entry.encodedBodySize : 0)),
  );
  return { ms, kB: sum(sizes) / 1000 };
}

export const load: Part = async (phone, modes) => {
  const ours = [
    { name: 'Start screen', path: 'game/' },
    ...modes.map((mode) => ({ name: mode, path: `game/?mode=${mode}&seed=${SEED}` })),
  ].map((address): Visit => ({ ...address, readyAt: 'drawCalls' }));

  const results = await inRounds(ROUNDS, [PHASER, ...ours], async (contender) => {
    const loads = [];
    for (const network of NETWORKS) loads.push(await phone.withTab((tab) => visit(tab, contender, network)));
    return loads;
  });
  const rows = results.map(({ name, samples }) => ({
    name,
    kB: Math.max(...samples.flat().map(({ kB }) => kB)),
    times: NETWORKS.map((_, network) => median(samples.map((loads) => loads[network]?.ms ?? NaN))),
  }));

  const [phaser, ...games] = rows;
  return {
    table: [
      ['Page', 'kB gzip', ...NETWORKS.map(({ name }) => `${name}, ms`)],
      ...rows.map(({ name, kB, times }) => [name, ...[kB, ...times].map((value) => value.toFixed(0))]),
    ],
    budgets: [
      worst('First load, kB gzip', 400, games, ({ kB }) => kB),
      ...NETWORKS.map(({ name }, network) => ({
        ...worst(
          `Goal: ${name} load time ÷ Phaser's`,
          1,
          games,
          ({ times }) => Number(times[network]) / Number(phaser?.times[network]),
        ),
        isGoal: true,
      })),
    ],
  };
};
