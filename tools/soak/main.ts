// npm run soak -- [SEEDS]: looks for a ball or a hopper that misbehaves, in the games of seeds 1 to SEEDS.
import { secondsToTicks, TICKS_PER_SECOND } from '../../src/engine/sim/units.ts';
import { soakBreakthrough } from './breakthrough.ts';
import { soakBricks, soakGuardian, soakMachinery, soakUnhelped } from './bricks.ts';
import { soakNotebook } from './notebook.ts';

const GAME_TICKS = secondsToTicks(60);

const [count = '200'] = process.argv.slice(2);
if (!/^[1-9]\d{0,5}$/.test(count)) {
  console.error('Usage: npm run soak -- [number of seeds, 1 to 999999]');
  process.exit(2);
}

for (const [mode, soak] of Object.entries({
  'Bricks 1': soakBricks,
  'Bricks 2': soakMachinery,
  'Bricks 2, with a guardian': soakGuardian,
  'Bricks 2, with no help': soakUnhelped,
  'Breakthrough 1': soakBreakthrough,
  'Breakthrough 2': soakNotebook,
})) {
  const games = Array.from({ length: Number(count) }, (_, index) => soak(index + 1, GAME_TICKS));
  const faults = games.flatMap(({ fault }) => fault ?? []);
  const hours = games.reduce((sum, { ticks }) => sum + ticks, 0) / TICKS_PER_SECOND / 3600;
  const contacts = games.reduce((sum, game) => sum + game.contacts, 0);
  console.log(
    `${mode}: ${count} games, ${hours.toFixed(1)} hours of play, ${contacts} contacts, ${faults.length} faults`,
  );
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
}
