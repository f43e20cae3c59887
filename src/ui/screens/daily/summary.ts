// A day at a glance. It loads no game code, so that the start screen can show it.
import { MEDAL_ART, TWIST_ART } from '../../../../assets/art/daily/badges.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import type { Medal } from '../../../entities/daily/medals.ts';
import { dailyNumber, twistOf } from '../../../entities/daily/twists.ts';
import { resultOn } from '../../../entities/progress/daily-results.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { t } from '../../text/common.ts';

export interface DailySummary {
  readonly number: number;
  /** The twist's name, and its square picture. */
  readonly title: string;
  readonly picture: Drawing;
  readonly isPlayed: boolean;
  readonly medal: Medal;
  /** Square. Missing until a medal is won. */
  readonly medalPicture?: Drawing;
}

export function dailySummary(save: Save, day: string): DailySummary {
  const twist = twistOf(day);
  const result = resultOn(save, day);
  const medal = result?.medal ?? 'none';
  return {
    number: dailyNumber(day),
    title: t(`twist.${twist}`),
    picture: TWIST_ART[twist],
    isPlayed: result !== undefined,
    medal,
    medalPicture: medal === 'none' ? undefined : MEDAL_ART[medal],
  };
}
