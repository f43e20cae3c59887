// npm run build && npm run soak:host: 50 kills under load. On PostgreSQL, run it through with-postgres.sh.
import { killUnderLoad } from './kills.ts';
import { POSTGRES, scratchPlace } from './scratch.ts';

const KILLS = 50;

const place = await scratchPlace();
const { acknowledged, cut, lost, unranked } = await killUnderLoad(place, KILLS).finally(() => place.remove());
console.log(
  `${POSTGRES ? 'PostgreSQL' : 'SQLite'}, ${KILLS} kills: ${acknowledged} runs acknowledged, ${cut} cut off and sent again, ` +
    `${lost} lost, ${unranked} missing from the board`,
);
if (lost > 0 || unranked !== 0) process.exitCode = 1;
