import { arrowCap } from '../../../../assets/art/settings.ts';
import { isPadCode } from '../../../engine/host/input/gamepads.ts';
import type { KeyPress } from '../../../engine/host/input/keyboard.ts';
import { box } from '../../../engine/render/box.ts';
import {
  ACTIONS,
  actionShortOfKeys,
  SETTINGS_FORMAT,
  withKey,
  type Action,
  type Slot,
} from '../../../entities/progress/settings.ts';
import { wordCap } from '../../views/key-names.ts';
import { button, centred, label, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { remark, settingsPage, type SettingsNeeds } from './rows.ts';
import { t } from './text.ts';

const ROW_Y: Readonly<Record<Action, number>> = {
  left: 124,
  right: 206,
  fire: 288,
  up: 370,
  use: 490,
  pause: 572,
  mute: 654,
};
const ARROW_CAPS: Readonly<Record<string, string>> = {
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowUp: '↑',
};
/** These work the menus, so no action can have them. */
const RESERVED = ['Escape', 'Tab', 'Enter', 'NumpadEnter'];

/** What is printed on the key, on the player's own layout. */
const capOf = ({ code, key }: KeyPress): string =>
  ARROW_CAPS[code] ?? (key.trim().length === 1 && !code.startsWith('Numpad') ? key.toUpperCase() : code);

/** `focus` outlasts the menu, so that it comes back on the slot that was changed. */
export function keysMenu(needs: SettingsNeeds, focus: { name?: string }): Menu {
  const { nav, preferences } = needs;
  const { keys } = preferences.value;
  const slotButton = (action: Action, slot: Slot): Widget => {
    const name = `${action}-${slot}`;
    const { code = '', cap } = keys[action][slot] ?? {};
    const label = cap === undefined ? t('key.none') : wordCap(cap);
    const turns = Object.keys(ARROW_CAPS).indexOf(code);
    const ask = (): void => {
      focus.name = name;
      nav.open(() => askForKey(needs, action, slot));
    };
    return button(box(246 + 140 * slot, ROW_Y[action], 134, 76), {
      name,
      label,
      spoken: t('key.spoken', { action: t(`action.${action}`), key: code || label }),
      icon: turns < 0 ? undefined : arrowCap(turns),
      action: ask,
    });
  };
  const short = actionShortOfKeys(keys);
  const warning =
    short &&
    t(short === 'left' || short === 'right' ? 'keys.short-in-duel' : 'keys.short', {
      action: t(`action.${short}`),
    });
  const widgets = [
    ...ACTIONS.flatMap((action) => [
      label(box(20, ROW_Y[action], 212, 70), t(`action.${action}`), 31, { align: 'right' }),
      slotButton(action, 0),
      slotButton(action, 1),
    ]),
    label(centred(730, 500, 40), warning ?? t('keys.duel'), 26, { colour: warning ? 'red' : 'faded' }),
    button(centred(776, 300, 76), {
      name: 'reset',
      label: t('keys.reset'),
      colour: 'yellow',
      action: () => preferences.change({ keys: SETTINGS_FORMAT.empty.keys }),
    }),
  ];
  return { ...settingsPage(needs, 'keys', widgets), focus: focus.name };
}

const askForKey = (needs: SettingsNeeds, action: Action, slot: Slot): Menu => ({
  ...settingsPage(needs, 'new-key', [
    label(centred(220, 500, 60), t('key.ask'), 40),
    label(centred(284, 500, 80), t(`action.${action}`), 60),
    remark(520, t('key.remark')),
  ]),

  takeKey(press) {
    if (RESERVED.includes(press.code) || isPadCode(press.code) || press.code === '') return false;
    const key = { code: press.code, cap: capOf(press) };
    needs.preferences.change({ keys: withKey(needs.preferences.value.keys, action, slot, key) });
    needs.nav.back();
    return true;
  },
});
