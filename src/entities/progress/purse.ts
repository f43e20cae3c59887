import { medalStars } from './daily-results.ts';
import { doneCount } from './missions.ts';
import { withPurse, type Save, type Tallies } from './save.ts';

/** Never lowered, as the balance is worked out from it. */
export const MISSION_STARS = 20;

const DAY_MS = 86_400_000;

const sum = (tallies: Tallies = {}): number => Object.values(tallies).reduce((total, one) => total + one, 0);

/** From runs, missions and medals, spent or not. */
export const starsGained = (save: Save): number =>
  sum(save.purse?.earned) + MISSION_STARS * doneCount(save) + medalStars(save);

/** Below 0 where two devices have spent the same stars, and their saves were then joined. */
export const balanceOf = (save: Save): number => starsGained(save) - sum(save.purse?.bought);

/** Pay is kept by the day, so that an import adds the days of both devices and counts their shared past once. */
export function withPay(save: Save, stars: number, at: number): Save {
  const day = Math.floor(at / DAY_MS);
  return withPurse(save, { earned: { [day]: (save.purse?.earned[day] ?? 0) + stars } });
}
