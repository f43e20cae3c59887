import { SETTINGS_ICONS } from '../../../../assets/art/settings.ts';
import type { App } from '../../shell/app.ts';
import { button, centred, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { change, dialRow, remark, settingsPage, switchRow } from './rows.ts';
import { t } from './text.ts';

export function steeringMenu(app: App, back: () => void): Menu {
  const { tilt } = app.input;
  const { steersByTilt, tiltLevel } = app.preferences.value;
  const tuning = (): Widget[] => [
    button(centred(660, 460, 76), {
      name: 'calibrate',
      label: t('tilt.level', { degrees: Math.round(tiltLevel) }),
      icon: SETTINGS_ICONS.level,
      action: () => change(app, { tiltLevel: tilt.roll ?? 0 }),
    }),
    ...dialRow(app, 750, 'tiltSensitivity', t('tilt.sensitivity')),
  ];
  return settingsPage(app, 'steering', back, [
    ...dialRow(app, 150, 'dragSensitivity', t('drag-sensitivity')),
    switchRow(app, 270, 'isLeftHanded', t('left-handed')),
    switchRow(app, 360, 'vibrates', t('vibration')),
    switchRow(app, 500, 'steersByTilt', t('tilt'), steersByTilt, () => void tilt.start()),
    remark(580, t(`tilt.${tilt.state}`)),
    ...(tilt.state === 'reading' ? tuning() : []),
  ]);
}
