import { CLIMB_ART } from '../../../../assets/art/climb/index.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import type { Mission } from '../../../entities/progress/mission-table.ts';
import { LISTINGS } from '../../modes/catalog.ts';

/** By the `variant`, `name` or `type` of the event that a mission counts. */
const SUBJECTS: Readonly<Record<string, keyof typeof CLIMB_ART>> = {
  spring: 'spring-0',
  trampoline: 'trampoline-0',
  'propeller-hat': 'propeller-hat-0',
  jetpack: 'jetpack',
  rocket: 'rocket',
  moving: 'platform-moving',
  moth: 'moth-0',
  snapper: 'snapper-0',
  ufo: 'ufo-0',
  meadow: 'flowers',
  sky: 'kite',
  night: 'moon',
  space: 'saturn',
  landed: 'platform-broken',
  'monster-killed': 'scribble-0',
  'shield-broke': 'shield',
};

/** What to look out for, or else the mission's mode. */
export function missionPicture({ count, mode }: Mission): Drawing {
  // The first match wins, so variants come before types.
  const names: unknown[] = typeof count === 'string' ? [] : Object.values(count);
  const [, frame] = Object.entries(SUBJECTS).find(([name]) => names.includes(name)) ?? [];
  return frame ? CLIMB_ART[frame] : LISTINGS[mode].picture;
}
