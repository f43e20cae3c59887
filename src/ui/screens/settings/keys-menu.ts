import { arrowCap } from '../../../../assets/art/settings.ts';
import { isPadCode } from '../../../engine/host/input/gamepads.ts';
import type { KeyPress } from '../../../engine/host/input/keyboard.ts';
import { box } from '../../../engine/render/box.ts';
import {
  ACTIONS,
  SETTINGS_FORMAT,
  withKey,
  type Action,
  type Slot,
} from '../../../entities/progress/settings.ts';
import type { App } from '../../shell/app.ts';
import { button, centred, label, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { change, remark, settingsPage } from './rows.ts';

const ROWS: Readonly<Record<Action, { text: string; y: number }>> = {
  left: { text: 'Left', y: 124 },
  right: { text: 'Right', y: 206 },
  fire: { text: 'Shoot, serve', y: 288 },
  up: { text: 'Shoot up, bump', y: 370 },
  use: { text: 'Split the ball', y: 490 },
  pause: { text: 'Pause', y: 572 },
  mute: { text: 'Sound', y: 654 },
};
const ARROW_CAPS: Readonly<Record<string, string>> = {
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowUp: '↑',
};
/** They work the menus, whatever is chosen. */
const RESERVED = ['Escape', 'Tab', 'Enter', 'NumpadEnter'];

/** What is printed on the key, on the player's own layout. */
const capOf = ({ code, key }: KeyPress): string =>
  ARROW_CAPS[code] ?? (key.trim().length === 1 && !code.startsWith('Numpad') ? key.toUpperCase() : code);

export function keysMenu(app: App, back: () => void, focus?: string): Menu {
  const { keys } = app.preferences.value;
  const slotButton = (action: Action, slot: Slot): Widget => {
    const name = `${action}-${slot}`;
    const { code = '', cap = 'none' } = keys[action][slot] ?? {};
    const turns = Object.keys(ARROW_CAPS).indexOf(code);
    const done = (): void => app.menus.open(() => keysMenu(app, back, name));
    return button(box(246 + 140 * slot, ROWS[action].y, 134, 76), {
      name,
      label: cap,
      spoken: `${ROWS[action].text}: ${code || cap}`,
      icon: turns < 0 ? undefined : arrowCap(turns),
      action: () => app.menus.open(() => askForKey(app, action, slot, done)),
    });
  };
  const widgets = [
    ...ACTIONS.flatMap((action) => [
      label(box(20, ROWS[action].y, 212, 70), ROWS[action].text, 31, { align: 'right' }),
      slotButton(action, 0),
      slotButton(action, 1),
    ]),
    label(centred(730, 500, 40), 'In a Duel, each player has one column.', 26, { colour: 'faded' }),
    button(centred(776, 300, 76), {
      name: 'reset',
      label: 'Usual keys',
      colour: 'yellow',
      action: () => change(app, { keys: SETTINGS_FORMAT.empty.keys }),
    }),
  ];
  return { ...settingsPage(app, 'Keys', back, widgets), focus };
}

const askForKey = (app: App, action: Action, slot: Slot, done: () => void): Menu => ({
  ...settingsPage(app, 'New key', done, [
    label(centred(220, 500, 60), 'Press a key for', 40),
    label(centred(284, 500, 80), ROWS[action].text, 60),
    remark(520, 'If it does something else now, the two trade places. Escape cancels.'),
  ]),
  name: 'new-key',
  takeKey(press) {
    if (RESERVED.includes(press.code) || isPadCode(press.code) || press.code === '') return false;
    const key = { code: press.code, cap: capOf(press) };
    app.preferences.change({ keys: withKey(app.preferences.value.keys, action, slot, key) });
    done();
    return true;
  },
});
