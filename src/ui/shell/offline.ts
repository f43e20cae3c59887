// Keeps the game for offline play, and lets a new version in only while nobody is playing.
import type { App } from './app.ts';
import { homeUrlOf } from './address.ts';

/** How long the start screen must lie untouched to count as idle. */
const IDLE_MS = 3000;
const CHECK_EVERY_MS = 500;
/** Time for the first screen, and a run started at once, to have the network to themselves. */
const HEAD_START_MS = 2000;
const SIGNS_OF_LIFE = ['keydown', 'pointerdown', 'pointermove', 'focusin'];
const WORKER = new URL('sw.js', location.href).href;
/** Shared by every tab that is in use, because a new version deletes files that such a tab may yet load. */
const IN_USE_LOCK = `inkhop.in-use ${WORKER}`;

/** Call once the first screen is up. Where the browser allows no service worker, the game is online only. */
export function keepForOffline(app: App): void {
  const workers = serviceWorkers();
  if (!workers) return;

  let registration: ServiceWorkerRegistration | undefined;
  setTimeout(
    () => void workers.register(WORKER).then((made) => (registration = made), ignore),
    HEAD_START_MS,
  );
  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration?.update().catch(ignore);
  });

  const isIdle = watchForUse(app);
  let { controller } = workers;
  let isOutdated = false;
  const updateIfIdle = (): void => {
    if (!isIdle()) return;
    if (isOutdated) location.replace(homeUrlOf(location.href));
    else if (registration?.waiting) letIn(registration.waiting);
  };
  setInterval(updateIfIdle, CHECK_EVERY_MS);
  workers.addEventListener('controllerchange', () => {
    // The game's first worker brings the version that is already running.
    isOutdated = controller?.scriptURL === WORKER;
    controller = workers.controller;
    updateIfIdle();
  });
}

/** Shares the lock for as long as this tab is in use. Returns the test of whether it is idle instead. */
function watchForUse(app: App): () => boolean {
  let idleMs = 0;
  let release: (() => void) | undefined;
  const noteUse = (): void => {
    idleMs = 0;
    if (release) return;
    const released = new Promise<void>((resolve) => (release = resolve));
    navigator.locks.request(IN_USE_LOCK, { mode: 'shared' }, () => released).catch(ignore);
  };
  noteUse();
  for (const type of SIGNS_OF_LIFE) window.addEventListener(type, noteUse, { capture: true });

  // What could not be stored lives only in this page, and a reload would lose it.
  const isAtRest = (): boolean => app.screen === 'start' && !app.services.stores.hasUnsaved;
  setInterval(() => {
    if (!isAtRest()) noteUse();
    else if ((idleMs += CHECK_EVERY_MS) >= IDLE_MS) {
      release?.();
      release = undefined;
    }
  }, CHECK_EVERY_MS);
  return () => !release && isAtRest();
}

/** Has a waiting version take over every tab, unless one of them is in use. */
function letIn(waiting: ServiceWorker): void {
  const ifFree = (lock: Lock | null): void => {
    if (lock) waiting.postMessage({ type: 'SKIP_WAITING' });
  };
  navigator.locks.request(IN_USE_LOCK, { ifAvailable: true }, ifFree).catch(ignore);
}

/** They are missing without HTTPS, and merely naming them throws in a sandboxed frame. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Being offline or refused is no fault: the game plays on as it is. */
const ignore = (): undefined => undefined;
