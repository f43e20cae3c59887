import { SETTINGS_ICONS } from '../../../../assets/art/settings.ts';
import type { TiltState } from '../../../engine/host/input/tilt.ts';
import type { App } from '../../shell/app.ts';
import { button, centred, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { change, dialRow, remark, settingsPage, switchRow } from './rows.ts';

const TILT_REMARKS: Readonly<Record<TiltState, string>> = {
  off: 'Lean the phone left and right to steer.',
  refused: 'The browser refused tilt. The buttons and dragging still steer.',
  silent: 'No tilt is coming in: it needs a motion sensor and an https address.',
  reading: 'Hold the phone as you will play, then set level.',
};

export function steeringMenu(app: App, back: () => void): Menu {
  const { tilt } = app.input;
  const { steersByTilt, tiltLevel } = app.preferences.value;
  const tuning = (): Widget[] => [
    button(centred(660, 460, 76), {
      name: 'calibrate',
      label: `Set level (now ${Math.round(tiltLevel) || 0}°)`,
      icon: SETTINGS_ICONS.level,
      action: () => change(app, { tiltLevel: tilt.roll ?? 0 }),
    }),
    ...dialRow(app, 750, 'tiltSensitivity', 'Tilt sensitivity'),
  ];
  return settingsPage(app, 'Steering', back, [
    ...dialRow(app, 150, 'dragSensitivity', 'Drag sensitivity'),
    switchRow(app, 270, 'isLeftHanded', 'Left-handed buttons'),
    switchRow(app, 360, 'vibrates', 'Vibration'),
    switchRow(app, 500, 'steersByTilt', 'Steer by tilt', steersByTilt, () => void tilt.start()),
    remark(580, TILT_REMARKS[tilt.state]),
    ...(tilt.state === 'reading' ? tuning() : []),
  ]);
}
