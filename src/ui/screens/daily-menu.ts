import { ICONS } from '../../../assets/art/interface.ts';
import { ARCADE_1 } from '../../entities/climb/rules/v1/arcade.ts';
import { dailyBest, dailySeed, dayOf, streakOf } from '../../entities/progress/daily.ts';
import type { App } from '../shell/app.ts';
import { countOf, formatNumber } from '../text/format.ts';
import { playClimb } from '../modes/climb/play-climb.ts';
import { button, centred, label, picture } from '../widgets/menu/menu.ts';
import { backButton, heading, notice } from '../widgets/widgets.ts';

const LONG_DAY = new Intl.DateTimeFormat('en', { dateStyle: 'full', timeZone: 'UTC' });

export function showDaily(app: App): void {
  const back = (): void => app.showStart();
  const play = (): void => {
    const daily = dayOf(Date.now());
    void playClimb(app, { rules: ARCADE_1, seed: dailySeed(daily), daily });
  };
  app.showMenu(() => {
    const today = dayOf(Date.now());
    const [best, streak] = [dailyBest(app.save.value, today), streakOf(app.save.value, today)];
    return {
      name: 'daily',
      title: 'Daily',
      veiled: 'opaque',
      back,
      widgets: [
        ...heading(20, 'Daily', 'blue'),
        picture(centred(130, 170, 170), ICONS['mode-daily']),
        label(centred(312, 520, 52), LONG_DAY.format(Date.now()), 36),
        label(centred(368, 460, 96), 'One course for everyone. A new one comes at midnight UTC.', 30, {
          colour: 'faded',
        }),
        button(centred(510, 340, 112), { name: 'play', label: 'Play', colour: 'green', action: play }),
        label(
          centred(650, 500, 52),
          best > 0 ? `Today's best: ${formatNumber(best)}` : 'Not played yet today',
          36,
        ),
        label(
          centred(706, 500, 52),
          streak > 0 ? `Streak: ${countOf(streak, 'day')}` : 'Play each day for a streak',
          36,
        ),
        backButton(back),
        ...notice(app),
      ],
    };
  });
}
