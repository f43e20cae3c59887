import { FONT } from '../assets/art/palette.ts';
import { everyFrame, forgetEarlierVisit } from './engine/host/lifecycle.ts';
import { createEngine } from './engine/render/create-engine.ts';
import { Stage } from './engine/render/stage.ts';
import { readAddress } from './ui/shell/address.ts';
import { App } from './ui/shell/app.ts';
import { LanguageSwitch } from './ui/shell/language-switch.ts';
import { loadMode, MODE_NAMES } from './ui/modes/catalog.ts';
import { keepForOffline } from './ui/shell/offline.ts';
import { t } from './ui/text/common.ts';
import { t as pageWords } from './ui/text/page.ts';
import { messageMenu } from './ui/widgets/message-menu.ts';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

async function start(): Promise<void> {
  const canvas = byId('stage') as HTMLCanvasElement;
  const language = new LanguageSwitch();
  const speaking = language.start();
  const { run } = readAddress(location.search, MODE_NAMES);
  // These download while WebGL starts. A mode that fails to is reported when it is opened.
  const arrivals = Promise.allSettled([
    document.fonts.load(`1em "${FONT}"`),
    run && loadMode(run.mode),
    run && import('./ui/runner/open-run.ts'),
  ]);
  let engine;
  try {
    engine = createEngine(canvas);
  } catch {
    await speaking;
    byId('message').textContent = t('no-webgl');
    return;
  }
  const hasLanguage = await speaking;
  byId('message').textContent = pageWords('loading');
  // Without the font the game is plainer, but it plays.
  await arrivals;

  const elements = { canvas, safeArea: byId('safe-area'), menu: byId('menu'), desk: byId('desk') };
  forgetEarlierVisit();
  // Read again, because what is wrong with it is told in the player's language.
  const address = readAddress(location.search, MODE_NAMES);
  const app = new App(new Stage(engine), elements, address, language);
  const debug = address.debug === 'off' ? undefined : await import('./ui/debug/debug.ts');
  await app.start();
  const { nav } = app.services;
  if (!hasLanguage)
    nav.open(() => messageMenu({ title: t('language'), lines: [t('language.not-loaded')], back: nav.back }));
  debug?.attachDebug(app);
  byId('message').remove();
  everyFrame((elapsedMs) => app.frame(elapsedMs));
  if (import.meta.env.PROD) keepForOffline(app);
}

if (byId('too-old').hidden) void start();
