// Where the Daily's screens lead.
import { ICONS } from '../../../../assets/art/interface.ts';
import type { Stores } from '../../../engine/host/stores.ts';
import { DAILY_TABLE } from '../../../entities/daily/totals.ts';
import { resultOn } from '../../../entities/progress/daily-results.ts';
import { dailyRun } from '../../../entities/progress/daily.ts';
import { bestReplay, REPLAYS_FORMAT } from '../../../entities/progress/replays.ts';
import { SAVE_FORMAT } from '../../../entities/progress/save.ts';
import { tableOf } from '../../../entities/progress/totals.ts';
import type { Navigation, ReplaySource } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import type { Choice } from '../../widgets/menu/menu.ts';
import { t } from './text.ts';

export const calendarChoice = (nav: Navigation): Choice => ({
  name: 'calendar',
  label: t('calendar'),
  icon: ICONS['mode-daily'],
  action: () => nav.go({ to: 'calendar' }),
});

/** The run that a day is shared as. It has a ghost while the shelf still holds one. */
function bestOfDay(stores: Stores, day: string): ReplaySource | undefined {
  const result = resultOn(stores.of(SAVE_FORMAT).value, day);
  if (!result) return undefined;
  const { score, isSlow } = result;
  const kept = bestReplay(stores.of(REPLAYS_FORMAT).value, tableOf(DAILY_TABLE, isSlow), day);
  return kept?.score === score ? { text: kept.text } : { ...dailyRun(day), isSlow, score, name: '' };
}

/** Undefined until the day has been played. */
export function shareChoice({ nav, stores }: Needs<'nav' | 'stores'>, day: string): Choice | undefined {
  const replay = bestOfDay(stores, day);
  if (!replay) return undefined;
  const action = (): void => nav.go({ to: 'share', replay, isOwn: true });
  return { name: 'share', label: t('share'), icon: ICONS.share, colour: 'yellow', action };
}
