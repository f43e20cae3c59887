import { SETTINGS_ICONS } from '../../../assets/art/settings.ts';
import { box } from '../../engine/render/box.ts';
import type { Opening, Screen } from '../shell/navigation.ts';
import type { Needs } from '../shell/services.ts';
import { t } from '../text/common.ts';
import { LANGUAGE_NAMES } from '../text/language-names.ts';
import { loadPack } from '../text/language-pack.ts';
import { LANGUAGES, type Language } from '../text/languages.ts';
import { spoken } from '../text/spoken.ts';
import { button, picture, type Button, type Menu } from '../widgets/menu/menu.ts';
import { backButton, heading, notice } from '../widgets/widgets.ts';

/** The seventh language begins the page's lower half. */
const placeOf = (index: number) => box(22 + 250 * (index % 2), 126 + 120 * (index >> 1), 246, 108);

export async function openLanguages(needs: Needs<'nav' | 'language'>): Promise<Opening> {
  // Without them, the device's own fonts write the names.
  const { faces } = await loadPack('names').catch(() => ({ faces: [] }));
  return () => {
    for (const face of faces) document.fonts.add(face);
    return { ...languageScreen(needs), dispose: () => faces.forEach((face) => document.fonts.delete(face)) };
  };
}

function languageScreen({ nav, language: languageSwitch }: Needs<'nav' | 'language'>): Screen {
  let awaited: Language | undefined;
  let hasFailed = false;
  const pick = async (language: Language): Promise<void> => {
    [awaited, hasFailed] = [language, false];
    nav.refresh();
    const hasLoaded = await languageSwitch.pick(language);
    if (awaited !== language || nav.top.menu !== menu) return;
    [awaited, hasFailed] = [undefined, !hasLoaded];
    if (hasLoaded) nav.back();
    else nav.refresh();
  };
  const choice = (language: Language, index: number): Button =>
    button(placeOf(index), {
      name: language,
      label: LANGUAGE_NAMES[language] + (language === awaited ? '…' : ''),
      isOn: language === spoken.language,
      colour: language === awaited ? 'yellow' : language === spoken.language ? 'green' : 'white',
      action: () => void pick(language),
    });
  const menu = (): Menu => ({
    name: 'language',
    title: t('language'),
    veiled: 'opaque',
    focus: spoken.language,
    back: nav.back,
    widgets: [
      ...heading(14, t('language'), 'blue'),
      picture(box(456, 26, 64, 64), SETTINGS_ICONS.language),
      ...LANGUAGES.map(choice),
      backButton(nav.back),
      ...notice(hasFailed ? t('language.not-loaded') : undefined),
    ],
  });
  return { menu };
}
