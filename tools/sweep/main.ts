// npm run sweep -- MODE [SEEDS]: lets the bot play seeds 1 to SEEDS, and fails if the mode's goal is missed.
import { sweepClassic } from './classic.ts';
import type { Sweep } from './sweep.ts';

const SWEEPS = new Map<string, Sweep>([['classic', sweepClassic]]);

const [mode = '', count = '100'] = process.argv.slice(2);
const sweep = SWEEPS.get(mode);
if (!sweep || !/^[1-9]\d{0,4}$/.test(count)) {
  console.error(`Usage: npm run sweep -- ${[...SWEEPS.keys()].join('|')} [number of seeds, 1 to 99999]`);
  process.exit(2);
}

const { figures, passed } = sweep(Array.from({ length: Number(count) }, (_, index) => index + 1));
for (const [name, value] of Object.entries(figures)) console.log(`${name}: ${value}`);
if (!passed) {
  console.error(`The ${mode} bot missed its goal.`);
  process.exitCode = 1;
}
