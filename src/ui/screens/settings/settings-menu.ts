import { SETTINGS_ICONS } from '../../../../assets/art/settings.ts';
import { SLOW_SPEED } from '../../runner/speed.ts';
import type { Opening } from '../../shell/navigation.ts';
import { buttonRow } from '../../widgets/buttons.ts';
import { column } from '../../widgets/layout/blocks.ts';
import type { Choice, Menu } from '../../widgets/menu/menu.ts';
import { remark } from '../../widgets/widgets.ts';
import { keysMenu } from './keys-menu.ts';
import { dialRow, settingsPage, switchRow, type SettingsNeeds } from './rows.ts';
import { steeringMenu } from './steering-menu.ts';
import { t } from './text.ts';

export function openSettings(needs: SettingsNeeds, page: 'settings' | 'steering' | 'keys'): Opening {
  const focus = {};
  const pages = { settings: settingsMenu, steering: steeringMenu, keys: keysMenu };
  return () => ({ menu: () => pages[page](needs, focus) });
}

function settingsMenu(needs: SettingsNeeds): Menu {
  const { nav, preferences } = needs;
  const leadsTo = (to: 'steering' | 'keys' | 'saves'): Choice => ({
    name: to,
    label: t(to === 'saves' ? 'saves' : `page.${to}`),
    icon: SETTINGS_ICONS[to],
    action: () => nav.go({ to }),
  });
  return settingsPage(needs, 'settings', [
    dialRow(preferences, 'effectsVolume', t('effects')),
    dialRow(preferences, 'musicVolume', t('music')),
    switchRow(preferences, 'isMotionReduced', t('reduced-motion'), preferences.isMotionReduced),
    switchRow(preferences, 'isHighContrast', t('high-contrast'), preferences.isHighContrast),
    switchRow(preferences, 'isTextLarge', t('large-text'), preferences.isTextLarge),
    column(switchRow(preferences, 'isSlow', t('slow')), remark(t('slow.remark', { speed: SLOW_SPEED }))),
    buttonRow(120, [leadsTo('steering'), leadsTo('keys'), leadsTo('saves')]),
  ]);
}
