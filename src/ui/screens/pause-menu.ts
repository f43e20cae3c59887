import { ICONS } from '../../../assets/art/interface.ts';
import { box } from '../../engine/render/box.ts';
import type { App } from '../app.ts';
import { formatNumber } from '../format.ts';
import { button, centred, label, type Menu } from './menu/menu.ts';
import { heading, exitButton, notice, soundButton, type Exit } from './widgets.ts';

export interface PausedRun {
  readonly score: number;
  readonly resume: () => void;
  readonly restart: () => void;
  readonly exit: Exit;
}

export const pauseMenu = (app: App, { score, resume, restart, exit }: PausedRun): Menu => ({
  name: 'pause',
  title: 'Paused',
  veiled: true,
  back: resume,
  widgets: [
    ...heading(200, 'Paused', 'blue'),
    label(centred(310, 440, 60), `${formatNumber(score)} so far`, 40, { colour: 'faded' }),
    button(centred(500, 340, 108), { name: 'resume', label: 'Resume', colour: 'green', action: resume }),
    button(box(48, 640, 216, 80), { name: 'restart', label: 'Restart', icon: ICONS.again, action: restart }),
    exitButton(box(276, 640, 216, 80), exit),
    soundButton(app, centred(740, 216, 80)),
    ...notice(app),
  ],
});
