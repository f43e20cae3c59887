// Plays the Dailies of the days given as arguments, counted from 1970, and prints a report on each as JSON.
import { dateOf } from '../../../src/engine/sim/calendar.ts';
import { playDay } from './play-day.ts';

/** The sloppy bot only gives figures, so a few weeks of it are enough. */
const SLOPPY_DAYS = 35;

const days = process.argv.slice(2).map((day) => dateOf(Number(day)));
console.log(JSON.stringify(days.map((day, index) => playDay(day, index < SLOPPY_DAYS))));
