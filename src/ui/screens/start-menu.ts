import { ICONS } from '../../../assets/art/interface.ts';
import { box } from '../../engine/render/box.ts';
import { bestScore } from '../../entities/progress/save.ts';
import type { App } from '../shell/app.ts';
import { formatNumber } from '../text/format.ts';
import { DEFAULT_MODE, MODES, type ModeName } from '../modes/catalog.ts';
import { button, centred, label, picture, type Choice, type Menu } from '../widgets/menu/menu.ts';
import { buttonRow, notice, settingsChoice, soundChoice } from '../widgets/widgets.ts';

export function startMenu(app: App, news?: string): Menu {
  const bestOr = (name: ModeName, motto: string): string => {
    const best = bestScore(app.save.value, name);
    return best > 0 ? `best ${formatNumber(best)}` : motto;
  };
  const mode = (name: ModeName): Choice => {
    const { title, colour, picture } = MODES[name];
    return { name, label: title, colour, icon: picture, action: () => app.enter(name) };
  };
  /** Screens beyond this one load on demand. */
  const leadsTo =
    <Module>(load: () => Promise<Module>, show: (module: Module) => void) =>
    () =>
      void app.load(load(), show);
  return {
    name: 'start',
    title: 'Inkhop',
    widgets: [
      picture(centred(50, 420, 170), ICONS.logo),
      button(box(16, 488, 292, 112), { ...mode(DEFAULT_MODE), name: 'play', label: 'Play' }),
      label(box(16, 596, 292, 36), bestOr(DEFAULT_MODE, 'How high can you hop?'), 26, { colour: 'faded' }),
      button(box(312, 488, 212, 112), mode('breakthrough')),
      label(box(312, 596, 212, 36), bestOr('breakthrough', 'Hop and smash!'), 26, { colour: 'faded' }),
      ...buttonRow(636, 120, [
        mode('bricks'),
        {
          name: 'daily',
          label: 'Daily',
          colour: 'blue',
          icon: ICONS['mode-daily'],
          action: leadsTo(
            () => import('./daily-menu.ts'),
            ({ showDaily }) => showDaily(app),
          ),
        },
        mode('classic'),
        mode('duel'),
      ]),
      ...buttonRow(764, 92, [
        {
          name: 'missions',
          label: 'Missions',
          icon: ICONS.star,
          action: leadsTo(
            () => import('./progress/missions-menu.ts'),
            ({ showMissions }) => showMissions(app),
          ),
        },
        {
          name: 'records',
          label: 'Records',
          icon: ICONS.trophy,
          action: leadsTo(
            () => import('./progress/records-menu.ts'),
            ({ showRecords }) => showRecords(app),
          ),
        },
        {
          name: 'replays',
          label: 'Replays',
          icon: ICONS.watch,
          action: leadsTo(
            () => import('./replay/replays-menu.ts'),
            ({ showReplays }) => showReplays(app),
          ),
        },
        settingsChoice(app, () => app.showStart()),
        soundChoice(app),
      ]),
      ...notice(app, news),
    ],
  };
}
