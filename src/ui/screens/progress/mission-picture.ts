import { CHAPTER_ART } from '../../../../assets/art/climb/chapters.ts';
import { CLIMB_ART } from '../../../../assets/art/climb/index.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import type { Mission } from '../../../entities/progress/mission-table.ts';
import { LISTINGS } from '../../modes/catalog.ts';
import { badgeArt } from '../../../../assets/art/progress.ts';
import { ICONS } from '../../../../assets/art/interface.ts';

/** By what a mission counts: a fact of the run, or the `variant`, `name` or `type` of an event. */
const SUBJECTS: Readonly<Record<string, Drawing>> = {
  spring: CLIMB_ART['spring-0'],
  trampoline: CLIMB_ART['trampoline-0'],
  'propeller-hat': CLIMB_ART['propeller-hat-0'],
  jetpack: CLIMB_ART.jetpack,
  rocket: CLIMB_ART.rocket,
  moving: CLIMB_ART['platform-moving'],
  moth: CLIMB_ART['moth-0'],
  snapper: CLIMB_ART['snapper-0'],
  ufo: CLIMB_ART['ufo-0'],
  meadow: badgeArt(CHAPTER_ART.flowers, 'hopper'),
  sky: badgeArt(CHAPTER_ART.kite, 'hopper'),
  night: badgeArt(CHAPTER_ART.moon, 'ink'),
  space: badgeArt(CHAPTER_ART.saturn, 'ink'),
  landed: CLIMB_ART['platform-broken'],
  'monster-killed': CLIMB_ART['scribble-0'],
  stars: ICONS.star,
  smash: ICONS['touch-dive'],
  'notebook-won': ICONS.trophy,
  'full-marks': ICONS.trophy,
  'shield-broke': CLIMB_ART.shield,
};

/** What to look out for, or else the mission's mode. */
export function missionPicture({ count, mode }: Mission): Drawing {
  // The first match wins, so variants come before types.
  const names: unknown[] = typeof count === 'string' ? [count] : Object.values(count);
  const [, subject] = Object.entries(SUBJECTS).find(([name]) => names.includes(name)) ?? [];
  return subject ?? LISTINGS[mode].picture;
}
