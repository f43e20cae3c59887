import { SETTINGS_ICONS } from '../../../assets/art/settings.ts';
import type { Opening, Screen } from '../shell/navigation.ts';
import type { Needs } from '../shell/services.ts';
import { t } from '../text/common.ts';
import { LANGUAGE_NAMES } from '../text/language-names.ts';
import { loadPack } from '../text/language-pack.ts';
import { LANGUAGES, type Language } from '../text/languages.ts';
import { spoken } from '../text/spoken.ts';
import { button } from '../widgets/buttons.ts';
import { grid, picture, wide, type Block } from '../widgets/layout/blocks.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import { notice, pageMenu } from '../widgets/widgets.ts';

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
  const choice = (language: Language): Block =>
    button(
      {
        name: language,
        label: LANGUAGE_NAMES[language] + (language === awaited ? '…' : ''),
        isOn: language === spoken.language,
        colour: language === awaited ? 'yellow' : language === spoken.language ? 'green' : 'white',
        action: () => void pick(language),
      },
      112,
      46,
    );
  const menu = (): Menu =>
    pageMenu({
      name: 'language',
      title: t('language'),
      colour: 'blue',
      corner: wide(76, picture(SETTINGS_ICONS.language, 64)),
      focus: spoken.language,
      back: nav.back,
      body: grid(2, LANGUAGES.map(choice)),
      foot: notice(hasFailed ? t('language.not-loaded') : undefined),
    });
  return { menu };
}
