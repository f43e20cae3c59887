import { FONT } from '../assets/art/palette.ts';
import { onFileDropped } from './engine/host/files.ts';
import { everyFrame } from './engine/host/lifecycle.ts';
import { createEngine } from './engine/render/create-engine.ts';
import { Stage } from './engine/render/stage.ts';
import { readAddress } from './ui/shell/address.ts';
import { App } from './ui/shell/app.ts';
import { MODES } from './ui/modes/catalog.ts';
import { keepForOffline } from './ui/shell/offline.ts';
import { openFile, openFirstScreen, openLink } from './ui/shell/open.ts';

const NO_WEBGL =
  "Inkhop draws with WebGL, which this browser has turned off or doesn't have. " +
  'Turn on hardware acceleration in its settings, or try another browser.';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

async function start(): Promise<void> {
  const canvas = byId('stage') as HTMLCanvasElement;
  const address = readAddress(location.search);
  // These download while WebGL starts. A mode that fails to is reported when it is opened.
  const arrivals = Promise.allSettled([
    document.fonts.load(`1em "${FONT}"`),
    address.run && MODES[address.run.mode].load(),
  ]);
  let engine;
  try {
    engine = createEngine(canvas);
  } catch {
    byId('message').textContent = NO_WEBGL;
    return;
  }
  // Without the font the game is plainer, but it plays.
  await arrivals;

  const elements = { canvas, safeArea: byId('safe-area'), menu: byId('menu'), desk: byId('desk') };
  const app = new App(new Stage(engine), elements, address);
  const debug = address.debug === 'off' ? undefined : await import('./ui/debug/debug.ts');
  await openFirstScreen(app);
  window.addEventListener('hashchange', () => void openLink(app));
  onFileDropped((file) => void openFile(app, file));
  debug?.attachDebug(app);
  byId('message').remove();
  everyFrame((elapsedMs) => app.frame(elapsedMs));
  if (import.meta.env.PROD) keepForOffline(app);
}

void start();
