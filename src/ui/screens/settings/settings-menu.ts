import { SETTINGS_ICONS } from '../../../../assets/art/settings.ts';
import type { App } from '../../shell/app.ts';
import { SLOW_SPEED } from '../../runner/speed.ts';
import type { Choice, Menu } from '../../widgets/menu/menu.ts';
import { buttonRow } from '../../widgets/widgets.ts';
import { keysMenu } from './keys-menu.ts';
import { dialRow, remark, settingsPage, switchRow } from './rows.ts';
import { steeringMenu } from './steering-menu.ts';

/** Opens the settings over whatever scene is on show. */
export function showSettings(app: App, back: () => void): void {
  const { preferences } = app;
  const leadsTo = (
    name: 'steering' | 'keys',
    label: string,
    menu: (app: App, back: () => void) => Menu,
  ): Choice => ({
    name,
    label,
    icon: SETTINGS_ICONS[name],
    action: () => app.menus.open(() => menu(app, () => showSettings(app, back))),
  });
  app.menus.open(() =>
    settingsPage(app, 'Settings', back, [
      ...dialRow(app, 124, 'effectsVolume', 'Effects'),
      ...dialRow(app, 210, 'musicVolume', 'Music'),
      switchRow(app, 308, 'isMotionReduced', 'Reduced motion', preferences.isMotionReduced),
      switchRow(app, 390, 'isHighContrast', 'High contrast', preferences.isHighContrast),
      switchRow(app, 500, 'isSlow', 'Slower game'),
      remark(576, `New runs go at ${SLOW_SPEED * 100}% speed, and their scores are kept apart.`),
      ...buttonRow(676, 120, [
        leadsTo('steering', 'Steering', steeringMenu),
        leadsTo('keys', 'Keys', keysMenu),
        {
          name: 'saves',
          label: 'Saves',
          icon: SETTINGS_ICONS.saves,
          action: () =>
            void app.load(import('./saves-menu.ts'), ({ showSaves }) =>
              showSaves(app, () => showSettings(app, back)),
            ),
        },
      ]),
    ]),
  );
}
