// Which twist each day has. Light: the start screen loads it.
import type { RunSpec } from '../../engine/replay/replay.ts';
import { dayNumber } from '../../engine/sim/calendar.ts';
import { wrap } from '../../engine/sim/scalar.ts';

export const CLIMB_TWISTS = ['lights-out', 'one-heart', 'gale'] as const;
export const WALL_TWISTS = ['giant-ball', 'crumbling-floor', 'all-bombs', 'guardians-only'] as const;

export type ClimbTwist = (typeof CLIMB_TWISTS)[number];
export type WallTwist = (typeof WALL_TWISTS)[number];
export type Twist = ClimbTwist | WallTwist;

/** From Monday. */
export const WEEK = [
  'giant-ball',
  'crumbling-floor',
  'lights-out',
  'all-bombs',
  'one-heart',
  'gale',
  'guardians-only',
] as const satisfies readonly Twist[];

const FIRST_DAY = '2026-12-25';
/** 1970 began on a Thursday. */
const FIRST_WEEKDAY = 3;

/** From 0, which is Monday. */
export const weekdayOf = (day: string): number => wrap(dayNumber(day) + FIRST_WEEKDAY, WEEK.length);

export const twistOf = (day: string): Twist => WEEK[weekdayOf(day)] as Twist;

/** From 1. */
export const dailyNumber = (day: string): number => dayNumber(day) - dayNumber(FIRST_DAY) + 1;

export const isClimbTwist = (twist: Twist): twist is ClimbTwist =>
  CLIMB_TWISTS.some((name) => name === twist);

export const twistOfRun = ({ start }: Pick<RunSpec, 'start'>): Twist | undefined =>
  WEEK.find((twist) => twist === start?.twist);
