import { FONT } from '../assets/art/palette.ts';
import { everyFrame, forgetEarlierVisit } from './engine/host/lifecycle.ts';
import { createEngine } from './engine/render/create-engine.ts';
import { Stage } from './engine/render/stage.ts';
import { readAddress } from './ui/shell/address.ts';
import { App } from './ui/shell/app.ts';
import { loadMode, MODE_NAMES } from './ui/modes/catalog.ts';
import { keepForOffline } from './ui/shell/offline.ts';
import { t } from './ui/text/common.ts';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

async function start(): Promise<void> {
  const canvas = byId('stage') as HTMLCanvasElement;
  const address = readAddress(location.search, MODE_NAMES);
  // These download while WebGL starts. A mode that fails to is reported when it is opened.
  const arrivals = Promise.allSettled([
    document.fonts.load(`1em "${FONT}"`),
    address.run && loadMode(address.run.mode),
    address.run && import('./ui/runner/open-run.ts'),
  ]);
  let engine;
  try {
    engine = createEngine(canvas);
  } catch {
    byId('message').textContent = t('no-webgl');
    return;
  }
  // Without the font the game is plainer, but it plays.
  await arrivals;

  const elements = { canvas, safeArea: byId('safe-area'), menu: byId('menu'), desk: byId('desk') };
  forgetEarlierVisit();
  const app = new App(new Stage(engine), elements, address);
  const debug = address.debug === 'off' ? undefined : await import('./ui/debug/debug.ts');
  await app.start();
  debug?.attachDebug(app);
  byId('message').remove();
  everyFrame((elapsedMs) => app.frame(elapsedMs));
  if (import.meta.env.PROD) keepForOffline(app);
}

if (byId('too-old').hidden) void start();
