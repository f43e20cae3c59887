// The kinds of row that settings are made of.
import { dialArt, SETTINGS_ICONS } from '../../../../assets/art/settings.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import { clamp } from '../../../engine/sim/scalar.ts';
import { DIAL_STEPS, type Settings } from '../../../entities/progress/settings.ts';
import type { Preferences } from '../../shell/preferences.ts';
import type { Needs } from '../../shell/services.ts';
import { iconButton, tile } from '../../widgets/buttons.ts';
import {
  gap,
  padded,
  painted,
  picture,
  row,
  wide,
  type Block,
  type Content,
} from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import { ANY_LENGTH, span } from '../../widgets/layout/span.ts';
import type { Choice, Menu } from '../../widgets/menu/menu.ts';
import { LEFT, notice, pageMenu, saveProblem } from '../../widgets/widgets.ts';
import { t } from './text.ts';

type KeysOf<Value> = {
  [Name in keyof Settings]-?: NonNullable<Settings[Name]> extends Value ? Name : never;
}[keyof Settings];

export type SettingsNeeds = Needs<'nav' | 'preferences' | 'save' | 'input'>;

type PageName = 'settings' | 'steering' | 'keys' | 'new-key';

const WIDTH = 470;

/** A button as wide as the rest, with its icon at its left. */
export const settingButton = (choice: Choice & { readonly icon: Drawing }): Block =>
  wide(
    WIDTH,
    tile(choice, 76, row(gap(8), picture(choice.icon, 46), gap(12), label(choice.label, 36, LEFT))),
  );

export function switchRow(
  preferences: Preferences,
  name: KeysOf<boolean>,
  text: string,
  isOn = preferences.value[name] ?? false,
  turnedOn?: () => void,
): Block {
  const action = (): void => {
    preferences.change({ [name]: !isOn });
    if (!isOn) turnedOn?.();
  };
  const icon = SETTINGS_ICONS[isOn ? 'ticked' : 'unticked'];
  return settingButton({ name, label: text, icon, isOn, action });
}

export function dialRow(preferences: Preferences, name: KeysOf<number>, text: string): Block {
  const value = preferences.value[name];
  const turn = (way: 'less' | 'more', by: number): Block =>
    iconButton({
      name: `${name}-${way}`,
      label: t(`dial.${way}`, { dial: text, value, steps: DIAL_STEPS }),
      icon: SETTINGS_ICONS[way],
      action: () => preferences.change({ [name]: clamp(value + by, 0, DIAL_STEPS) }),
    });
  const dial = painted((width) => dialArt(width, DIAL_STEPS, value), ANY_LENGTH, span(26));
  return wide(WIDTH, row(turn('less', -1), padded([14, 0, 4], label(text, 31), dial), turn('more', 1)));
}

/** One page of settings. It covers the title or a paused run alike. */
export const settingsPage = (
  { nav: { back }, preferences, save }: SettingsNeeds,
  name: PageName,
  body: readonly Content[],
): Menu =>
  pageMenu({
    name,
    title: t(`page.${name}`),
    colour: 'blue',
    back,
    body,
    foot: notice(saveProblem(preferences.store, save)),
  });
