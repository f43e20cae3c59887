// The kinds of row that settings are made of.
import { dialArt, SETTINGS_ICONS } from '../../../../assets/art/settings.ts';
import { box } from '../../../engine/render/box.ts';
import { clamp } from '../../../engine/sim/scalar.ts';
import { DIAL_STEPS, type Settings } from '../../../entities/progress/settings.ts';
import type { Preferences } from '../../shell/preferences.ts';
import type { Needs } from '../../shell/services.ts';
import { button, centred, label, picture, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { backButton, heading, notice, saveProblem } from '../../widgets/widgets.ts';
import { t } from './text.ts';

type KeysOf<Value> = {
  [Name in keyof Settings]-?: NonNullable<Settings[Name]> extends Value ? Name : never;
}[keyof Settings];

export type SettingsNeeds = Needs<'nav' | 'preferences' | 'save' | 'input'>;

type PageName = 'settings' | 'steering' | 'keys' | 'new-key';

const WIDTH = 460;
const HEIGHT = 76;

export function switchRow(
  preferences: Preferences,
  y: number,
  name: KeysOf<boolean>,
  text: string,
  isOn = preferences.value[name] ?? false,
  turnedOn?: () => void,
): Widget {
  const action = (): void => {
    preferences.change({ [name]: !isOn });
    if (!isOn) turnedOn?.();
  };
  const icon = SETTINGS_ICONS[isOn ? 'ticked' : 'unticked'];
  return button(centred(y, WIDTH, HEIGHT), { name, label: text, icon, isOn, action });
}

export function dialRow(preferences: Preferences, y: number, name: KeysOf<number>, text: string): Widget[] {
  const value = preferences.value[name];
  const { x } = centred(y, WIDTH, HEIGHT);
  const turn = (left: number, way: 'less' | 'more', by: number): Widget =>
    button(box(left, y, HEIGHT, HEIGHT), {
      name: `${name}-${way}`,
      label: t(`dial.${way}`, { dial: text, value, steps: DIAL_STEPS }),
      icon: SETTINGS_ICONS[way],
      action: () => preferences.change({ [name]: clamp(value + by, 0, DIAL_STEPS) }),
    });
  return [
    turn(x, 'less', -1),
    label(centred(y, 300, 40), text, 31),
    picture(centred(y + 41, 280, 26), dialArt(280, DIAL_STEPS, value)),
    turn(x + WIDTH - HEIGHT, 'more', 1),
  ];
}

export const remark = (y: number, text: string): Widget =>
  label(centred(y, 480, 66), text, 26, { colour: 'faded' });

/** One page of settings. It covers the title or a paused run alike. */
export function settingsPage(
  { nav: { back }, preferences, save }: SettingsNeeds,
  name: PageName,
  widgets: readonly Widget[],
): Menu {
  const title = t(`page.${name}`);
  return {
    name,
    title,
    veiled: 'opaque',
    back,
    widgets: [
      ...heading(14, title, 'blue'),
      ...widgets,
      backButton(back),
      ...notice(saveProblem(preferences.store, save)),
    ],
  };
}
