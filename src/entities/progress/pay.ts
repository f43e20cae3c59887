// What a run pays into the purse. `npm run sweep -- purse` shows what a minute of each mode comes to.
import type { ModeEvent } from '../catalog.ts';
import type { Measure } from './measure.ts';

type Rate = Measure<ModeEvent> & {
  /** It pays so many `stars` for every `per` of what it counts. */
  readonly stars: number;
  readonly per: number;
  /** Whether `MOST_A_MINUTE` holds. */
  readonly isCapped?: boolean;
};

/** Keeps a lucky build, or a level made of bombs, from buying the shop. */
export const MOST_A_MINUTE = 80;

/** By mode. One with no row pays nothing. */
export const RATES: Readonly<Partial<Record<string, Rate>>> = {
  arcade: { count: 'stars', stars: 1, per: 1 },
  // A build multiplies its stars, so they are small change.
  breakthrough: { count: 'stars', stars: 1, per: 25, isCapped: true },
  classic: { count: 'score', stars: 1, per: 500 },
  bricks: { count: 'stars', stars: 1, per: 6, isCapped: true },
  duel: { count: { type: 'round-won', player: 0 }, stars: 30, per: 1 },
};

export function payOf(mode: string, counted: number, seconds: number): number {
  const rate = RATES[mode];
  if (!rate) return 0;
  const most = rate.isCapped ? (MOST_A_MINUTE * seconds) / 60 : Infinity;
  return Math.floor(Math.min((rate.stars * counted) / rate.per, most));
}
