import { ICONS } from '../../../assets/art/interface.ts';
import { box, type Box } from '../../engine/render/box.ts';
import { bestScore } from '../../entities/progress/save.ts';
import type { App } from '../app.ts';
import { formatNumber } from '../format.ts';
import { DEFAULT_MODE, MODES, type ModeName } from '../modes.ts';
import { button, centred, label, picture, type Button, type Menu } from './menu/menu.ts';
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
      button(centred(496, 340, 116), {
        name: 'play',
        label: 'Play',
        colour,
        icon,
        action: () => app.enter(DEFAULT_MODE),
      }),
      label(
        centred(612, 440, 44),
        best > 0 ? `${title} · best ${formatNumber(best)}` : 'How high can you hop?',
        30,
        {
          colour: 'faded',
        },
      ),
      modeButton(app, 'bricks', centred(666, 444, 88)),
      button(box(48, 768, 216, 80), {
        name: 'scores',
        label: 'Scores',
        colour: 'yellow',
        icon: ICONS.trophy,
        action: () => app.menus.open(() => scoresMenu(app, DEFAULT_MODE)),
      }),
      soundButton(app, box(276, 768, 216, 80)),
      ...notice(app, news),
    ],
  };
}

function modeButton(app: App, mode: ModeName, place: Box): Button {
  const { title, colour, picture: icon } = MODES[mode];
  return button(place, { name: mode, label: title, colour, icon, action: () => app.enter(mode) });
}
