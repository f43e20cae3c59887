// What the share screen has for a day's best run.
import { MEDAL_ART, TWIST_ART } from '../../../../assets/art/daily/badges.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import type { DayResult } from '../../../entities/daily/stored.ts';
import { dailyNumber, twistOf } from '../../../entities/daily/twists.ts';
import { resultOn } from '../../../entities/progress/daily-results.ts';
import { dailyDateOf, streakOf } from '../../../entities/progress/daily.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { formatNumber } from '../../text/format.ts';
import { column, picture, row, type Block } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import { card } from '../../widgets/widgets.ts';
import { squares } from './days.ts';
import { t } from './text.ts';
import { medalWords, shareText, twistTitle } from './words.ts';

export interface DailyShare {
  readonly text: string;
  /** The same, drawn: not every device has the text's emoji. */
  readonly preview: Block;
}

/** Undefined for any other run. */
export function dailyShare(save: Save, run: Replay): DailyShare | undefined {
  const day = dailyDateOf(run);
  const result = day ? resultOn(save, day) : undefined;
  if (!day || result?.score !== run.score) return undefined;
  return { text: shareText(day, result, streakOf(save, day)), preview: previewOf(day, result) };
}

function previewOf(day: string, result: DayResult): Block {
  const twist = twistOf(day);
  const outcome = label(`${medalWords(result)} · ${formatNumber(result.score)}`, 32);
  return card(
    'white',
    label(t('name', { number: dailyNumber(day), twist: twistTitle(twist) }), 36),
    row(
      column(squares(result.stages, 50), outcome),
      picture(result.medal === 'none' ? TWIST_ART[twist] : MEDAL_ART[result.medal], 108),
    ),
  );
}
