// What the share screen has for a day's best run.
import { MEDAL_ART, TWIST_ART } from '../../../../assets/art/daily/badges.ts';
import { cardArt } from '../../../../assets/art/interface.ts';
import { box } from '../../../engine/render/box.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import type { DayResult } from '../../../entities/daily/stored.ts';
import { dailyNumber, twistOf } from '../../../entities/daily/twists.ts';
import { resultOn } from '../../../entities/progress/daily-results.ts';
import { dailyDateOf, streakOf } from '../../../entities/progress/daily.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { formatNumber } from '../../text/format.ts';
import { centred, label, picture, type Widget } from '../../widgets/menu/menu.ts';
import { squares } from './days.ts';
import { t } from './text.ts';
import { medalWords, shareText, twistTitle } from './words.ts';

const CARD = centred(116, 516, 212);

export interface DailyShare {
  readonly text: string;
  /** The same, drawn: not every device has the text's emoji. */
  readonly preview: readonly Widget[];
}

/** Undefined for any other run. */
export function dailyShare(save: Save, run: Replay): DailyShare | undefined {
  const day = dailyDateOf(run);
  const result = day ? resultOn(save, day) : undefined;
  if (!day || result?.score !== run.score) return undefined;
  return { text: shareText(day, result, streakOf(save, day)), preview: previewOf(day, result) };
}

function previewOf(day: string, result: DayResult): Widget[] {
  const twist = twistOf(day);
  const left = { align: 'left' } as const;
  return [
    picture(CARD, cardArt(CARD.width, CARD.height, 'white')),
    label(box(40, 148, 460, 46), t('name', { number: dailyNumber(day), twist: twistTitle(twist) }), 36, left),
    squares(box(36, 200, 288, 50), result.stages),
    label(box(40, 256, 350, 46), `${medalWords(result)} · ${formatNumber(result.score)}`, 32, left),
    picture(box(386, 192, 108, 108), result.medal === 'none' ? TWIST_ART[twist] : MEDAL_ART[result.medal]),
  ];
}
