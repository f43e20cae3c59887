import { ICONS } from '../../../assets/art/interface.ts';
import type { App } from '../shell/app.ts';
import { formatNumber } from '../text/format.ts';
import { button, centred, label, type Menu } from '../widgets/menu/menu.ts';
import { missionWidgets } from '../screens/progress/mission-rows.ts';
import {
  buttonRow,
  exitChoice,
  heading,
  notice,
  settingsChoice,
  soundChoice,
  type Exit,
} from '../widgets/widgets.ts';

export interface PausedRun {
  readonly score: number;
  readonly resume: () => void;
  readonly restart: () => void;
  readonly exit: Exit;
}

export const pauseMenu = (app: App, run: PausedRun): Menu => ({
  name: 'pause',
  title: 'Paused',
  veiled: true,
  back: run.resume,
  widgets: [
    ...heading(90, 'Paused', 'blue'),
    label(centred(196, 440, 60), `${formatNumber(run.score)} so far`, 40, { colour: 'faded' }),
    ...missionWidgets(app, centred(286, 480, 170)),
    button(centred(560, 340, 108), { name: 'resume', label: 'Resume', colour: 'green', action: run.resume }),
    ...buttonRow(700, 96, [
      { name: 'restart', label: 'Restart', icon: ICONS.again, action: run.restart },
      exitChoice(run.exit),
      settingsChoice(app, () => app.menus.open(() => pauseMenu(app, run))),
      soundChoice(app),
    ]),
    ...notice(app),
  ],
});
