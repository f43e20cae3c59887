// What the themes' rows and patterns are written with.
import { perTick, secondsToTicks } from '../../../../engine/sim/units.ts';
import { fuse } from '../../behaviours/fuse.ts';
import { patrol } from '../../behaviours/patrols.ts';
import type { PlatformRules, SpecialPlatformRules } from '../climb-rules.ts';
import type { PlacedPlatform, Tier } from '../pattern.ts';

export const RETURN_TICKS = secondsToTicks(2.5);

export const PLAIN: PlatformRules = { variant: 'normal', width: 120, height: 30, bears: 'always' };

export const BROKEN: SpecialPlatformRules = {
  ...PLAIN,
  variant: 'broken',
  bears: 'never',
  fromHeight: 1500,
  interval: 3000,
  chance: 0.06,
  finalChance: 0.14,
};

export const MOVING: SpecialPlatformRules = {
  ...PLAIN,
  variant: 'moving',
  behaviours: [patrol({ speed: perTick(90) })],
  fromHeight: 2500,
  interval: 3000,
  chance: 0.08,
  finalChance: 0.16,
};

export const DISAPPEARING: SpecialPlatformRules = {
  ...PLAIN,
  variant: 'disappearing',
  bears: 'once',
  returnTicks: RETURN_TICKS,
  fromHeight: 4000,
  interval: 3000,
  chance: 0.07,
  finalChance: 0.14,
};

export const COUNTDOWN: SpecialPlatformRules = {
  ...PLAIN,
  variant: 'countdown',
  behaviours: [fuse({ ticks: secondsToTicks(3), litBelow: 760 })],
  returnTicks: RETURN_TICKS,
  fromHeight: 7000,
  interval: 3000,
  chance: 0.07,
  finalChance: 0.12,
};

export const tier = (gap: number, ...platforms: PlacedPlatform[]): Tier => ({ gap, platforms });

export const plain = (gap: number, ...places: number[]): Tier =>
  tier(gap, ...places.map((x): PlacedPlatform => ['normal', x]));

/** A tier for each place. */
export const run = (kind: PlacedPlatform[0], gap: number, ...places: number[]): Tier[] =>
  places.map((x) => tier(gap, [kind, x]));

export const stars = (gap: number, ...places: number[]): Tier => ({ gap, stars: places });
