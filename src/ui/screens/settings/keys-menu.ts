import { arrowCap } from '../../../../assets/art/settings.ts';
import { isPadCode } from '../../../engine/host/input/gamepads.ts';
import type { KeyPress } from '../../../engine/host/input/keyboard.ts';
import {
  ACTIONS,
  actionShortOfKeys,
  SETTINGS_FORMAT,
  withKey,
  type Action,
  type Slot,
} from '../../../entities/progress/settings.ts';
import { spoken } from '../../text/spoken.ts';
import { wordCap } from '../../views/key-names.ts';
import { button, tile } from '../../widgets/buttons.ts';
import { cells, column, gap, high, picture, row, wide, type Block } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { remark } from '../../widgets/widgets.ts';
import { settingsPage, type SettingsNeeds } from './rows.ts';
import { t } from './text.ts';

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
  ARROW_CAPS[code] ??
  (key.trim().length === 1 && !code.startsWith('Numpad') ? key.toLocaleUpperCase(spoken.language) : code);

/** `focus` outlasts the menu, so that it comes back on the slot that was changed. */
export function keysMenu(needs: SettingsNeeds, focus: { name?: string }): Menu {
  const { nav, preferences } = needs;
  const { keys } = preferences.value;
  const slotButton = (action: Action, slot: Slot): Block => {
    const name = `${action}-${slot}`;
    const { code = '', cap } = keys[action][slot] ?? {};
    const text = cap === undefined ? t('key.none') : wordCap(cap);
    const turns = Object.keys(ARROW_CAPS).indexOf(code);
    const ask = (): void => {
      focus.name = name;
      nav.open(() => askForKey(needs, action, slot));
    };
    const told = t('key.spoken', { action: t(`action.${action}`), key: code || text });
    return tile(
      { name, label: text, spoken: told, action: ask },
      76,
      turns < 0 ? label(text, 36) : picture(arrowCap(turns), 46),
    );
  };
  const short = actionShortOfKeys(keys);
  const warning =
    short &&
    t(short === 'left' || short === 'right' ? 'keys.short-in-duel' : 'keys.short', {
      action: t(`action.${short}`),
    });
  const actionRow = (action: Action): Block =>
    row(
      label(t(`action.${action}`), 31, { align: 'right' }),
      gap(14),
      wide(280, cells(slotButton(action, 0), slotButton(action, 1))),
    );
  const reset = (): void => preferences.change({ keys: SETTINGS_FORMAT.empty.keys });
  const body = [
    ...ACTIONS.map(actionRow),
    column(
      label(warning ?? t('keys.duel'), 26, { colour: warning ? 'red' : 'faded' }),
      gap(8),
      wide(300, button({ name: 'reset', label: t('keys.reset'), colour: 'yellow', action: reset }, 76)),
    ),
  ];
  return { ...settingsPage(needs, 'keys', body), focus: focus.name };
}

const askForKey = (needs: SettingsNeeds, action: Action, slot: Slot): Menu => ({
  ...settingsPage(needs, 'new-key', [
    high(300, column(label(t('key.ask'), 40), label(t(`action.${action}`), 60))),
    remark(t('key.remark')),
  ]),

  takeKey(press) {
    if (RESERVED.includes(press.code) || isPadCode(press.code) || press.code === '') return false;
    const key = { code: press.code, cap: capOf(press) };
    needs.preferences.change({ keys: withKey(needs.preferences.value.keys, action, slot, key) });
    needs.nav.back();
    return true;
  },
});
