import { SETTINGS_ICONS } from '../../../../assets/art/settings.ts';
import { column, type Block } from '../../widgets/layout/blocks.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { remark } from '../../widgets/widgets.ts';
import { dialRow, settingButton, settingsPage, switchRow, type SettingsNeeds } from './rows.ts';
import { t } from './text.ts';

export function steeringMenu(needs: SettingsNeeds): Menu {
  const { preferences } = needs;
  const { tilt } = needs.input;
  const { steersByTilt, tiltLevel } = preferences.value;
  const tuning = (): Block[] => [
    settingButton({
      name: 'calibrate',
      label: t('tilt.level', { degrees: Math.round(tiltLevel) }),
      icon: SETTINGS_ICONS.level,
      action: () => preferences.change({ tiltLevel: tilt.roll ?? 0 }),
    }),
    dialRow(preferences, 'tiltSensitivity', t('tilt.sensitivity')),
  ];
  return settingsPage(needs, 'steering', [
    dialRow(preferences, 'dragSensitivity', t('drag-sensitivity')),
    switchRow(preferences, 'isLeftHanded', t('left-handed')),
    switchRow(preferences, 'vibrates', t('vibration')),
    column(
      switchRow(preferences, 'steersByTilt', t('tilt'), steersByTilt, () => void tilt.start()),
      remark(t(`tilt.${tilt.state}`)),
    ),
    ...(tilt.state === 'reading' ? tuning() : []),
  ]);
}
