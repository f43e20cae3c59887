// npm run sweep -- MODE [SEEDS] [FILE…]: lets the bot play seeds 1 to SEEDS, and fails if the mode's goal is missed.
import { BRICKS_1 } from '../../src/entities/bricks/rules/v1/bricks.ts';
import { BRICKS_2 } from '../../src/entities/bricks/rules/v2/bricks.ts';
import { sweepArcade } from './arcade/goals.ts';
import { sweepArcade1 } from './arcade/rules-1.ts';
import { sweepWorlds } from './arcade/worlds.ts';
import { sweepNotebook } from './breakthrough/notebook/goals.ts';
import { sweepPacing } from './breakthrough/pacing.ts';
import { sweepPerks } from './breakthrough/perks.ts';
import { sweepSettings } from './breakthrough/settings.ts';
import { sweepBricks } from './bricks/goals.ts';
import { sweepPars } from './bricks/pars.ts';
import { sweepClassic } from './classic.ts';
import { sweepDaily } from './daily/goals.ts';
import { sweepDuel } from './duel.ts';
import { sweepPurse } from './purse.ts';
import type { Sweep } from './sweep.ts';

const SWEEPS = new Map<string, { sweep: Sweep; seeds: number; takesFiles?: boolean }>([
  ['arcade', { sweep: sweepArcade, seeds: 200 }],
  ['arcade-worlds', { sweep: sweepWorlds, seeds: 40, takesFiles: true }],
  ['arcade-1', { sweep: sweepArcade1, seeds: 200 }],
  ['daily', { sweep: sweepDaily, seeds: 400 }],
  ['classic', { sweep: sweepClassic, seeds: 100 }],
  ['duel', { sweep: sweepDuel, seeds: 60 }],
  ['bricks', { sweep: sweepBricks(BRICKS_2), seeds: 3, takesFiles: true }],
  ['bricks-pars', { sweep: sweepPars, seeds: 16, takesFiles: true }],
  ['bricks-1', { sweep: sweepBricks(BRICKS_1), seeds: 3, takesFiles: true }],
  ['breakthrough', { sweep: sweepNotebook, seeds: 100 }],
  ['breakthrough-1', { sweep: sweepPacing, seeds: 100 }],
  ['breakthrough-1-perks', { sweep: sweepPerks, seeds: 40 }],
  ['breakthrough-1-settings', { sweep: sweepSettings, seeds: 40 }],
  ['purse', { sweep: sweepPurse, seeds: 40 }],
]);

const [mode = '', ...files] = process.argv.slice(2);
const row = SWEEPS.get(mode);
const count = /^[1-9]\d{0,4}$/.test(files[0] ?? '') ? Number(files.shift()) : undefined;
if (!row || (files.length > 0 && !row.takesFiles)) {
  const modes = [...SWEEPS.keys()].join('|');
  console.error(`Usage: npm run sweep -- ${modes} [number of seeds, 1 to 99999] [level files, or worlds]`);
  process.exit(2);
}

const seeds = Array.from({ length: count ?? row.seeds }, (_, index) => index + 1);
const { figures, passed } = await row.sweep(seeds, files);
for (const [name, value] of Object.entries(figures)) console.log(`${name}: ${value}`);
if (!passed) {
  console.error(`The ${mode} bot missed its goal.`);
  process.exitCode = 1;
}
