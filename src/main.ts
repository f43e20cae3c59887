import { FONT } from '../assets/art/palette.ts';
import { everyFrame, forgetEarlierVisit } from './engine/host/lifecycle.ts';
import { createEngine } from './engine/render/create-engine.ts';
import { Stage } from './engine/render/stage.ts';
import type { TogetherNeeds } from './ui/online/together.ts';
import { readAddress } from './ui/shell/address.ts';
import { App } from './ui/shell/app.ts';
import { LanguageSwitch } from './ui/shell/language-switch.ts';
import { MODE_NAMES } from './ui/modes/catalog.ts';
import { keepForOffline } from './ui/shell/offline.ts';
import { Splash } from './ui/shell/splash.ts';
import { readSite, site } from './ui/shell/site.ts';
import { t } from './ui/text/common.ts';
import { t as pageWords } from './ui/text/page.ts';
import { messageMenu } from './ui/widgets/message-menu.ts';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

async function connectToServer() {
  const { server } = site;
  if (server === undefined) return undefined;
  const { Together } = await import('./ui/online/together.ts');
  return (needs: TogetherNeeds) => new Together(server, needs);
}

async function start(): Promise<void> {
  const canvas = byId('stage') as HTMLCanvasElement;
  const splash = new Splash(byId('splash'));
  const language = new LanguageSwitch();
  const reading = readSite();
  const speaking = reading.then(() => language.start());
  // Without this part the game plays alone, and keeps its runs for a later visit to send.
  const connecting = reading.then(connectToServer).catch(() => undefined);
  // Without the font the game is plainer, but it plays.
  const writing = document.fonts.load(`1em "${FONT}"`).catch(() => undefined);
  let stage;
  try {
    stage = new Stage(createEngine(canvas));
  } catch {
    await speaking;
    splash.fade();
    Object.assign(byId('message'), { textContent: t('no-webgl'), hidden: false });
    return;
  }
  const [hasLanguage] = await Promise.all([speaking, writing]);
  splash.announce(pageWords('loading'));

  const elements = { canvas, safeArea: byId('safe-area'), menu: byId('menu'), desk: byId('desk') };
  forgetEarlierVisit();
  const address = readAddress(location.search, MODE_NAMES);
  const app = new App(stage, elements, address, language, await connecting);
  const debug = address.debug === 'off' ? undefined : await import('./ui/debug/debug.ts');
  await app.start();
  const { nav } = app.services;
  if (!hasLanguage)
    nav.open(() => messageMenu({ title: t('language'), lines: [t('language.not-loaded')], back: nav.back }));
  const fault = await reading;
  if (fault)
    nav.open(() =>
      messageMenu({ title: t('settings'), lines: [t('site.bad-config'), fault], back: nav.back }),
    );
  if (window.parent !== window)
    void import('./ui/shell/portal.ts').then(({ talkToPortal }) =>
      talkToPortal(app.services, app.screen, app.shown),
    );
  debug?.attachDebug(app);
  app.takeOver(splash);
  everyFrame((elapsedMs) => app.frame(elapsedMs));
  if (import.meta.env.PROD) keepForOffline(app);
}

if (byId('too-old').hidden) void start();
