// `npm run bench`: measures the built game, and fails if it misses a budget. See docs/performance.md.
import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Argument, Option, program } from 'commander';
import { markdownTable } from 'markdown-table';
import { MODE_NAMES, type Mode } from '../../src/entities/catalog.ts';
import { CHROMIUM } from '../chromium.ts';
import { CAN_RESERVE_CORE } from './cores.ts';
import type { Budget } from './part.ts';
import { heap } from './parts/heap.ts';
import { load } from './parts/load.ts';
import { play } from './parts/play.ts';
import { sprites } from './parts/sprites.ts';
import { Phone } from './phone.ts';
import { buildSite, serveSite } from './site.ts';

const SLOWDOWN = 4;
const PARTS = { load, play, sprites, heap };
const [partNames, modeNames] = [Object.keys(PARTS), MODE_NAMES as string[]];

program
  .name('npm run bench --')
  .addArgument(new Argument('[parts...]', 'what to measure').choices(partNames).default(partNames))
  .addOption(new Option('--modes <names...>', 'which modes').choices(modeNames).default(modeNames))
  .option('--port <number>', 'where to serve the pages; any free port by default', Number, 0)
  .option('--full-speed', `time play without slowing the CPU ${SLOWDOWN}×`)
  .option('--shared-core', "let the rest of the browser use the page's core, as it does off Linux")
  .parse();
const [parts] = program.processedArgs as [(keyof typeof PARTS)[]];
const { modes, port, fullSpeed, sharedCore } = program.opts<{
  modes: Mode[];
  port: number;
  fullSpeed?: true;
  sharedCore?: true;
}>();

const folder = mkdtempSync(join(tmpdir(), 'inkhop-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
await buildSite(folder);
const server = await serveSite(folder, port);
const browser = await chromium.launch(CHROMIUM);
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const phone = new Phone(browser, origin, join(folder, 'probe/probe.js'), CAN_RESERVE_CORE && !sharedCore);
console.log(
  `Chromium ${browser.version()}, drawing in software, on ${cpus().length} cores of ${cpus()[0]?.model}.\n`,
);

const budgets: Budget[] = [];
for (const name of parts) {
  const report = await PARTS[name](phone, modes, fullSpeed ? 1 : SLOWDOWN);
  for (const table of [report.table, ...(report.moreTables ?? [])]) console.log(`${markdownTable(table)}\n`);
  budgets.push(...report.budgets);
}
await browser.close();
server.close();

const isMet = ({ value, limit }: Budget): boolean => value <= limit;
console.log(
  markdownTable([
    ['Budget', 'At most', 'Worst', 'Verdict'],
    ...budgets.map((budget) => [
      budget.figure,
      String(budget.limit),
      String(Number(budget.value.toPrecision(3))),
      isMet(budget) ? 'met' : 'MISSED',
    ]),
  ]),
);
process.exitCode = budgets.every((budget) => budget.isGoal === true || isMet(budget)) ? 0 : 1;
