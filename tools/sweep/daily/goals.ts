// Every coming Daily can be finished by the skilled bot, and its gold can be won.
import { dayNumber, dayOf } from '../../../src/engine/sim/calendar.ts';
import type { Prize } from '../../../src/entities/daily/medals.ts';
import { twistOf, WEEK } from '../../../src/entities/daily/twists.ts';
import { percent } from '../breakthrough/play.ts';
import { onAllCores } from '../on-all-cores.ts';
import { quantile, type Sweep } from '../sweep.ts';
import { MOST_TRIES, wins, type DayReport, type Try } from './play-day.ts';

const rateOf = (prize: Prize, tries: readonly Try[]): string =>
  percent(tries.filter((one) => wins(prize, one)).length / tries.length);

const medianOf = (tries: readonly Try[], figure: 'seconds' | 'shareOfGold'): number =>
  quantile(
    tries.filter((one) => wins('silver', one)).map((one) => one[figure]),
    0.5,
  );

function describe(days: readonly DayReport[]): string {
  const forGold = days.flatMap((day) => day.forGold);
  const skilled = days.flatMap((day) => day.skilled);
  const sloppy = days.flatMap((day) => day.sloppy);
  const most = Math.max(...days.map((day) => day.forGold.length));
  return [
    `skilled finishes ${rateOf('silver', skilled)} of tries, in ${medianOf(skilled, 'seconds').toFixed(0)} s`,
    `gold in ${rateOf('gold', forGold)} (median ${medianOf(forGold, 'shareOfGold').toFixed(2)} of the target, at most ${most} tries)`,
    `sloppy's first try wins ${(['bronze', 'silver', 'gold'] as const).map((prize) => `${prize} in ${rateOf(prize, sloppy)}`).join(', ')}`,
  ].join('; ');
}

/** Each of `counts` is a day, with today as 1. */
export const sweepDaily: Sweep = async (counts) => {
  const yesterday = dayNumber(dayOf(Date.now())) - 1;
  const dayNumbers = counts.map((count) => yesterday + count);
  const days = await onAllCores<DayReport>(new URL('worker.ts', import.meta.url), dayNumbers);
  const without = (prize: Prize, player: 'skilled' | 'forGold'): string[] =>
    days
      .filter((report) => !report[player].some((one) => wins(prize, one)))
      .map(({ day }) => `${day} (${twistOf(day)})`);
  const [unfinished, goldless] = [without('silver', 'skilled'), without('gold', 'forGold')];
  const byTwist = WEEK.flatMap((twist) => {
    const own = days.filter(({ day }) => twistOf(day) === twist);
    return own.length > 0 ? [[twist, describe(own)] as const] : [];
  });
  return {
    figures: {
      days: `${days.length}, from ${days[0]?.day}`,
      ...Object.fromEntries(byTwist),
      [`not finished in ${MOST_TRIES} tries`]: unfinished.join(', ') || 'none',
      [`no gold in ${MOST_TRIES} tries`]: goldless.join(', ') || 'none',
      'CPU seconds': days.reduce((sum, { cpuSeconds }) => sum + cpuSeconds, 0).toFixed(0),
    },
    passed: unfinished.length === 0 && goldless.length === 0,
  };
};
