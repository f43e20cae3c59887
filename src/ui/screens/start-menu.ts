import { ICONS } from '../../../assets/art/interface.ts';
import { box } from '../../engine/render/box.ts';
import { bestScore } from '../../entities/progress/save.ts';
import type { App } from '../app.ts';
import { formatNumber } from '../format.ts';
import { DEFAULT_MODE, MODES } from '../modes.ts';
import { button, centred, label, picture, type Menu } from './menu/menu.ts';
import { scoresMenu } from './scores-menu.ts';
import { notice, soundButton } from './widgets.ts';

export function startMenu(app: App, news?: string): Menu {
  const { title, colour, picture: icon } = MODES[DEFAULT_MODE];
  const best = bestScore(app.save.value, DEFAULT_MODE);
  return {
    name: 'start',
    title: 'Inkhop',
    widgets: [
      picture(centred(50, 420, 170), ICONS.logo),
      button(centred(530, 340, 116), {
        name: 'play',
        label: 'Play',
        colour,
        icon,
        action: () => void app.launch(DEFAULT_MODE),
      }),
      label(
        centred(652, 440, 44),
        best > 0 ? `${title} · best ${formatNumber(best)}` : 'How high can you hop?',
        30,
        {
          colour: 'faded',
        },
      ),
      button(box(48, 730, 216, 80), {
        name: 'scores',
        label: 'Scores',
        colour: 'yellow',
        icon: ICONS.trophy,
        action: () => app.menus.open(() => scoresMenu(app, DEFAULT_MODE)),
      }),
      soundButton(app, box(276, 730, 216, 80)),
      ...notice(app, news),
    ],
  };
}
