import { SETTINGS_ICONS } from '../../../../assets/art/settings.ts';
import { button, centred, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { dialRow, remark, settingsPage, switchRow, type SettingsNeeds } from './rows.ts';
import { t } from './text.ts';

export function steeringMenu(needs: SettingsNeeds): Menu {
  const { preferences } = needs;
  const { tilt } = needs.input;
  const { steersByTilt, tiltLevel } = preferences.value;
  const tuning = (): Widget[] => [
    button(centred(660, 460, 76), {
      name: 'calibrate',
      label: t('tilt.level', { degrees: Math.round(tiltLevel) }),
      icon: SETTINGS_ICONS.level,
      action: () => preferences.change({ tiltLevel: tilt.roll ?? 0 }),
    }),
    ...dialRow(preferences, 750, 'tiltSensitivity', t('tilt.sensitivity')),
  ];
  return settingsPage(needs, 'steering', [
    ...dialRow(preferences, 150, 'dragSensitivity', t('drag-sensitivity')),
    switchRow(preferences, 270, 'isLeftHanded', t('left-handed')),
    switchRow(preferences, 360, 'vibrates', t('vibration')),
    switchRow(preferences, 500, 'steersByTilt', t('tilt'), steersByTilt, () => void tilt.start()),
    remark(580, t(`tilt.${tilt.state}`)),
    ...(tilt.state === 'reading' ? tuning() : []),
  ]);
}
