// Built into index.html, so it runs before any script has come: keep it and its imports tiny.
// It puts the splash where the start screen will be, and starts the downloads that the game will ask for.
import { preloadUnlessKept } from './engine/host/kept-file.ts';
import { measureViewport } from './engine/host/lifecycle.ts';
import { onArrival, preload } from './engine/host/preload.ts';
import { CONFIG_FILE } from './entities/online/config-file.ts';
import { LANGUAGE_KEY } from './entities/progress/language-key.ts';
import { layOut } from './ui/layout.ts';
import { bestLanguage, packUrl } from './ui/text/languages.ts';

/** From tools/build/boot.ts. The dev server has no such files. */
declare const FILES: { shell: string; font: string; modes: [string, string[]][] } | null;

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

function placeSplash(splash: HTMLElement): void {
  const { place, scale, width, height } = layOut(measureViewport(byId('stage'), byId('safe-area'))).menu;
  splash.style.cssText = `left:${place.x}px;top:${place.y}px;width:${width}px;height:${height}px;scale:${scale}`;
  splash.hidden = false;
}

function pickedLanguage(): string {
  try {
    return String((JSON.parse(localStorage.getItem(LANGUAGE_KEY) ?? '{}') as { language: unknown }).language);
  } catch {
    return '';
  }
}

function preloadGame({ shell, font, modes }: NonNullable<typeof FILES>): void {
  preload(font, 'font');
  const mode = new URLSearchParams(location.search).get('mode') ?? 'arcade';
  const files = new Map(modes).get(mode) ?? [];
  // Asked for any sooner, the mode would hold up Babylon and the shell. This way they start while it downloads.
  onArrival(shell, () => files.forEach((file) => preload(file, 'script')));
}

if (byId('too-old').hidden) {
  const splash = byId('splash');
  placeSplash(splash);
  window.addEventListener('resize', () => splash.isConnected && placeSplash(splash));
  preload(CONFIG_FILE, 'fetch');
  if (FILES) preloadGame(FILES);
  const language = bestLanguage([pickedLanguage(), ...navigator.languages]);
  if (language !== 'en') void preloadUnlessKept(packUrl(language));
}
