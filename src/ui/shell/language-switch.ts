import { Signal } from '../../engine/host/signal.ts';
import { Store } from '../../engine/host/store.ts';
import { LANGUAGE_FORMAT } from '../../entities/progress/language.ts';
import { HANDWRITING } from '../text/handwriting.ts';
import { loadPack, type Pack } from '../text/language-pack.ts';
import { bestLanguage, type Language } from '../text/languages.ts';
import { t } from '../text/page.ts';
import { spoken } from '../text/spoken.ts';
import { site } from './site.ts';

const ENGLISH: Pack<FontFace> = { translation: {}, faces: [] };

/** Changes the page's language in place, so nothing that only this tab holds is lost. */
export class LanguageSwitch {
  readonly changed = new Signal();
  private readonly store = new Store(LANGUAGE_FORMAT);
  private readonly packs = new Map<Language, Pack<FontFace>>([['en', ENGLISH]]);
  private wanted: Language = 'en';

  /** Speaks the language that was picked, or else the site's, or else the browser's. False if it did not load. */
  start(): Promise<boolean> {
    return this.speak(
      bestLanguage([this.store.value.language ?? '', site.language ?? '', ...navigator.languages]),
    );
  }

  /** `speak`, in later visits too. */
  async pick(language: Language): Promise<boolean> {
    const hasLoaded = await this.speak(language);
    if (spoken.language === language) this.store.update((choice) => ({ ...choice, language }));
    return hasLoaded;
  }

  /** False if it did not load, which leaves the language as it was. */
  async speak(language: Language): Promise<boolean> {
    this.wanted = language;
    let pack = this.packs.get(language);
    try {
      pack ??= await loadPack(language);
    } catch {
      return false;
    }
    this.packs.set(language, pack);
    // One that loads slowly never overtakes a later one.
    if (language === this.wanted && language !== spoken.language) this.use(language, pack);
    return true;
  }

  private use(language: Language, { translation, faces }: Pack<FontFace>): void {
    // Japanese and Chinese write some of the same letters differently.
    for (const face of this.packs.get(spoken.language)?.faces ?? []) document.fonts.delete(face);
    for (const face of faces) document.fonts.add(face);
    HANDWRITING.forgetWidths();
    Object.assign(spoken, { language, translation });
    document.documentElement.lang = language;
    document.title = t('title');
    document.querySelector('meta[name=description]')?.setAttribute('content', t('description'));
    this.changed.send();
  }
}
