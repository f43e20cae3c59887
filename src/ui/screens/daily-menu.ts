import { ICONS } from '../../../assets/art/interface.ts';
import { dailyBest, streakOf } from '../../entities/progress/daily.ts';
import { DEFAULT_MODE, scoreTable } from '../modes/catalog.ts';
import type { Opening } from '../shell/navigation.ts';
import type { Needs } from '../shell/services.ts';
import { formatDate } from '../text/format.ts';
import { t } from '../text/replays.ts';
import { button, centred, label, picture, type Menu } from '../widgets/menu/menu.ts';
import { backButton, heading, notice, saveProblem } from '../widgets/widgets.ts';

export function openDaily({
  nav,
  save,
  preferences,
  environment,
}: Needs<'nav' | 'save' | 'preferences' | 'environment'>): Opening {
  const play = (): void => nav.go({ to: 'run', request: { mode: DEFAULT_MODE, daily: environment.today() } });
  const menu = (): Menu => {
    const today = environment.today();
    const { isSlow } = preferences.value;
    const [best, streak] = [dailyBest(save.value, today, isSlow), streakOf(save.value, today)];
    const { title } = scoreTable('daily', isSlow);
    return {
      name: 'daily',
      title,
      veiled: 'opaque',
      back: nav.back,
      widgets: [
        ...heading(20, title, 'blue'),
        picture(centred(130, 170, 170), ICONS['mode-daily']),
        label(centred(312, 520, 52), formatDate(today, 'full'), 36),
        label(centred(368, 460, 96), t('daily.about'), 30, { colour: 'faded' }),
        button(centred(510, 340, 112), {
          name: 'play',
          label: t('daily.play'),
          colour: 'green',
          action: play,
        }),
        label(centred(650, 500, 52), t('daily.best', { best }), 36),
        label(centred(706, 500, 52), t('daily.streak', { streak }), 36),
        backButton(nav.back),
        ...notice(saveProblem(save)),
      ],
    };
  };
  return () => ({ menu, topic: { mode: DEFAULT_MODE, daily: environment.today() } });
}
