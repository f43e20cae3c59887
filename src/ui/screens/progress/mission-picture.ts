import { CLIMB_ART } from '../../../../assets/art/climb/index.ts';
import { MEDAL_ART } from '../../../../assets/art/daily/badges.ts';
import { ICONS } from '../../../../assets/art/interface.ts';
import { WORLD_BADGES } from '../../../../assets/art/world-badges.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import type { Mission } from '../../../entities/progress/mission-table.ts';
import { LISTINGS } from '../../modes/catalog.ts';

/** By what a mission counts: a fact of the run, or the `variant`, `name` or `type` of an event. */
const SUBJECTS: Readonly<Record<string, Drawing>> = {
  spring: CLIMB_ART['spring-0'],
  trampoline: CLIMB_ART['trampoline-0'],
  'propeller-hat': CLIMB_ART['propeller-hat-0'],
  jetpack: CLIMB_ART.jetpack,
  rocket: CLIMB_ART.rocket,
  moving: CLIMB_ART['platform-moving'],
  snapper: CLIMB_ART['snapper-0'],
  landed: CLIMB_ART['platform-broken'],
  'monster-killed': CLIMB_ART['scribble-0'],
  'platform-broke': CLIMB_ART['platform-broken'],
  stars: ICONS.star,
  'star-taken': ICONS.star,
  'meter-filled': CLIMB_ART['big-star'],
  'dive-landed': ICONS['touch-dive'],
  'finale-passed': CLIMB_ART.flag,
  medals: MEDAL_ART.bronze,
  silvers: MEDAL_ART.silver,
  golds: MEDAL_ART.gold,
  'match-won': ICONS.trophy,
  smash: ICONS['touch-dive'],
  'notebook-won': ICONS.trophy,
  'full-marks': ICONS.trophy,
  'shield-broke': CLIMB_ART.shield,
};

/** Its world, or what to look out for, or else the mission's mode. */
export function missionPicture({ count, mode, world }: Mission): Drawing {
  if (world) return WORLD_BADGES[world];
  // The first match wins, so variants come before types.
  const names: unknown[] = typeof count === 'string' ? [count] : Object.values(count);
  const [, subject] = Object.entries(SUBJECTS).find(([name]) => names.includes(name)) ?? [];
  return subject ?? LISTINGS[mode].picture;
}
