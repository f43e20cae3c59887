// npm run build && npm run bench:host [-- PART…]: the service on loopback. See docs/service.md.
import { markdownTable } from 'markdown-table';
import { benchBoards } from './bench/boards.ts';
import { benchRacers } from './bench/racers.ts';
import type { Row } from './bench/rows.ts';
import { benchVerifying } from './bench/verifying.ts';
import { POSTGRES } from './scratch.ts';

const PARTS = { verifying: benchVerifying, boards: benchBoards, racers: benchRacers };

const asked = process.argv.slice(2);
const rows: Row[] = [];
for (const [name, part] of Object.entries(PARTS))
  if (asked.length === 0 || asked.includes(name)) rows.push(...(await part()));

const cells = rows.map(({ figure, value, goal }) => [
  figure,
  value,
  goal ? `${goal.text}: ${goal.isMet ? 'met' : 'MISSED'}` : '',
]);
console.log(markdownTable([[POSTGRES ? 'PostgreSQL' : 'SQLite', 'Result', 'Goal'], ...cells]));
if (rows.length === 0 || rows.some(({ goal }) => goal?.isMet === false)) process.exitCode = 1;
