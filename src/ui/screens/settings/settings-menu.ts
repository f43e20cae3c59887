import { SETTINGS_ICONS } from '../../../../assets/art/settings.ts';
import type { App } from '../../shell/app.ts';
import { SLOW_SPEED } from '../../runner/speed.ts';
import type { Choice, Menu } from '../../widgets/menu/menu.ts';
import { buttonRow } from '../../widgets/widgets.ts';
import { keysMenu } from './keys-menu.ts';
import { dialRow, remark, settingsPage, switchRow } from './rows.ts';
import { steeringMenu } from './steering-menu.ts';
import { t } from './text.ts';

/** Opens the settings over whatever scene is on show. */
export function showSettings(app: App, back: () => void): void {
  const { preferences } = app;
  const leadsTo = (
    name: 'steering' | 'keys',

    menu: (app: App, back: () => void) => Menu,
  ): Choice => ({
    name,
    label: t(`page.${name}`),
    icon: SETTINGS_ICONS[name],
    action: () => app.menus.open(() => menu(app, () => showSettings(app, back))),
  });
  app.menus.open(() =>
    settingsPage(app, 'settings', back, [
      ...dialRow(app, 124, 'effectsVolume', t('effects')),
      ...dialRow(app, 210, 'musicVolume', t('music')),
      switchRow(app, 308, 'isMotionReduced', t('reduced-motion'), preferences.isMotionReduced),
      switchRow(app, 390, 'isHighContrast', t('high-contrast'), preferences.isHighContrast),
      switchRow(app, 500, 'isSlow', t('slow')),
      remark(576, t('slow.remark', { speed: SLOW_SPEED })),
      ...buttonRow(676, 120, [
        leadsTo('steering', steeringMenu),
        leadsTo('keys', keysMenu),
        {
          name: 'saves',
          label: t('saves'),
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
