import type { RunSpec } from '../../engine/replay/replay.ts';
import { tableOf } from '../progress/totals.ts';

export const PERIODS = ['day', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** The rules whose boards the page shows, which it must know before any mode has loaded. */
export const NEWEST_RULES: Readonly<Record<string, number>> = {
  arcade: 2,
  breakthrough: 2,
  daily: 2,
  classic: 1,
  bricks: 2,
};

export const newestBoard = (name: string, isSlow?: boolean): string =>
  boardOf({ mode: name, rules: NEWEST_RULES[name] ?? 0, isSlow });

export const CONTEST_MODES = ['arcade', 'breakthrough', 'classic'] as const;
export type ContestMode = (typeof CONTEST_MODES)[number];

/** Such as `arcade-2` or `daily-2-slow`. Each version of the rules, and each speed, is ranked apart. */
export const boardOf = ({ mode, rules, daily, isSlow }: Omit<RunSpec, 'seed'>): string =>
  tableOf(`${daily ? 'daily' : mode}-${rules}`, isSlow);

/** Gives each of a list, best first, its place. Those that are `alike` share one. */
export function withPlaces<Row>(rows: readonly Row[], alike: (a: Row, b: Row) => boolean) {
  return rows.map((row) => ({ ...row, place: 1 + rows.findIndex((other) => alike(other, row)) }));
}
