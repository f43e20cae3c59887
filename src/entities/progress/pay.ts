// What a run pays into the purse. `npm run sweep -- purse` shows what a minute of each mode comes to.
import type { ModeEvent } from '../catalog.ts';
import type { Measure } from './measure.ts';

export type Rate = Measure<ModeEvent> & {
  /** So many of what it counts make one star. */
  readonly per: number;
  /** Whether `MOST_A_MINUTE` holds. */
  readonly isCapped?: boolean;
};

/** Keeps a lucky build, or a level made of bombs, from buying the shop. */
export const MOST_A_MINUTE = 50;

/** A build multiplies Breakthrough's stars, so they are small change: this many are worth one of Arcade's. */
export const SMALL_STARS = 50;

/** By mode. */
export const RATES: Readonly<Partial<Record<string, Rate>>> = {
  arcade: { count: 'stars', per: 1 },
  breakthrough: { count: 'stars', per: SMALL_STARS, isCapped: true },
  classic: { count: 'score', per: 1000 },
  bricks: { count: { type: 'brick-broke' }, per: 3, isCapped: true },
};

export function payOf(mode: string, counted: number, seconds: number): number {
  const rate = RATES[mode];
  if (!rate) return 0;
  return Math.floor(Math.min(counted / rate.per, rate.isCapped ? (MOST_A_MINUTE * seconds) / 60 : Infinity));
}
