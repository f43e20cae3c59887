// Plays every player on the seeds given as arguments, and prints the runs as JSON: a list for each seed.
import { PLAYER_NAMES, playNotebook } from './players.ts';

const seeds = process.argv.slice(2).map(Number);
console.log(JSON.stringify(seeds.map((seed) => PLAYER_NAMES.map((name) => playNotebook(name, seed)))));
