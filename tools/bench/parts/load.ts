// Bytes and time to the title and to the first playable frame, beside an empty Phaser page.
import { median, sum } from 'simple-statistics';
import { LANGUAGE_KEY } from '../../../src/entities/progress/language-key.ts';
import type { Language } from '../../../src/ui/text/languages.ts';
import type { GlWork } from '../page/gl-work.ts';
import { inRounds, SEED, worst, type Part } from '../part.ts';
import type { Tab } from '../phone.ts';

const ROUNDS = 3;
/** Latency in ms, and bytes a second or -1 for no limit. */
const LOCAL = { latency: 0, downloadThroughput: -1 };
const SLOW_4G = { latency: 150, downloadThroughput: 1.6e6 / 8 };

interface Visit {
  readonly name: string;
  readonly path: string;
  readonly readyAt: keyof GlWork;
  readonly language?: Language;
}

/** It has nothing to draw, so it is ready once it clears the canvas. */
const PHASER: Visit = { name: 'Empty Phaser page', path: 'phaser-empty/', readyAt: 'clears' };

const game = (name: string, query = ''): Visit => ({ name, path: `game/${query}`, readyAt: 'drawCalls' });
const run = (mode: string): Visit => game(mode, `?mode=${mode}&seed=${SEED}&rules=newest`);

async function visit({ page, devtools }: Tab, { path, readyAt, language }: Visit, network: typeof LOCAL) {
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    ...network,
    uploadThroughput: -1,
    offline: false,
  });
  if (language) {
    const choice = { key: LANGUAGE_KEY, json: JSON.stringify({ version: 1, language }) };
    await page.addInitScript(({ key, json }) => localStorage.setItem(key, json), choice);
  }
  await page.addInitScript((kind) => void (window.firstFrameMs = window.probe.firstFrameWith(kind)), readyAt);
  await page.goto(path);
  const ms = await page.evaluate(() => window.firstFrameMs);
  // Whatever was asked for by then counts, even if it was not yet needed.
  await page.waitForLoadState('networkidle');
  const { sizes, titleMs } = await page.evaluate(
    (ms) => ({
      sizes: performance
        .getEntries()
        .map((entry) =>
          entry instanceof PerformanceResourceTiming && entry.startTime < ms ? entry.encodedBodySize : 0,
        ),
      // index.html holds its first paint back until the splash is in place.
      titleMs: performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN,
    }),
    ms,
  );
  return { ms, titleMs, kB: sum(sizes) / 1000 };
}

export const load: Part = async (phone, modes) => {
  const english = [game('Start screen'), ...modes.map(run)];
  // The largest of the language packs.
  const japanese: Visit = { ...run('arcade'), name: 'arcade, in Japanese', language: 'ja' };

  const results = await inRounds(ROUNDS, [PHASER, ...english, japanese], async (contender) => ({
    local: await phone.withTab((tab) => visit(tab, contender, LOCAL)),
    slow: await phone.withTab((tab) => visit(tab, contender, SLOW_4G)),
  }));
  const rows = results.map(({ name, samples }) => ({
    name,
    kB: Math.max(...samples.flatMap(({ local, slow }) => [local.kB, slow.kB])),
    localMs: median(samples.map(({ local }) => local.ms)),
    slowMs: median(samples.map(({ slow }) => slow.ms)),
    titleMs: name === PHASER.name ? undefined : median(samples.map(({ slow }) => slow.titleMs)),
  }));

  const [phaser, ...ours] = rows;
  const inEnglish = ours.filter(({ name }) => name !== japanese.name);
  const overPhaser = (figure: string, time: 'localMs' | 'slowMs') =>
    worst(figure, 1, inEnglish, (row) => row[time] / Number(phaser?.[time]));
  return {
    table: [
      ['Page', 'kB gzip', 'Local, ms', 'Slow 4G, ms', 'Title on Slow 4G, ms'],
      ...rows.map(({ name, kB, localMs, slowMs, titleMs }) => [
        name,
        ...[kB, localMs, slowMs, titleMs].map((value) => value?.toFixed(0) ?? ''),
      ]),
    ],
    budgets: [
      worst('First load in English, kB gzip', 380, inEnglish, ({ kB }) => kB),
      worst('Title on Slow 4G, ms', 1000, ours, ({ titleMs }) => Number(titleMs)),
      overPhaser("Slow 4G load time ÷ Phaser's", 'slowMs'),
      { ...overPhaser("Goal: Local load time ÷ Phaser's", 'localMs'), isGoal: true },
    ],
  };
};
