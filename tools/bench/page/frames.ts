// Takes over the page's animation frames, so that every run sees the same clock.

export const FRAME_MS = 1000 / 60;

const onScreenFrame = window.requestAnimationFrame.bind(window);
let waiting: FrameRequestCallback[] = [];
let wake: (() => void) | undefined;
let clockMs = 0;

window.requestAnimationFrame = (callback) => {
  wake?.();
  return waiting.push(callback);
};

/** Resolves once the page has asked for a frame. */
export async function frameWanted(): Promise<void> {
  if (waiting.length === 0) await new Promise<void>((resolve) => (wake = resolve));
}

/** Runs one frame at once, and returns its script time in ms. */
function runFrame(elapsedMs: number): number {
  const callbacks = waiting;
  waiting = [];
  clockMs += elapsedMs;
  const start = performance.now();
  for (const callback of callbacks) callback(clockMs);
  return performance.now() - start;
}

const onIdle = window.requestIdleCallback.bind(window);
const idlers: IdleRequestCallback[] = [];
let isRushed = false;

const askForSpareTime = (): number => onIdle((deadline) => idlers.shift()?.(deadline));

// Rushed frames leave a browser no spare time, so they hand out their own.
window.requestIdleCallback = (callback) => {
  if (!isRushed) askForSpareTime();
  return idlers.push(callback);
};

function giveSpareTime(ms: number): void {
  const end = performance.now() + ms;
  const timeRemaining = (): number => Math.max(0, end - performance.now());
  // As in a browser, those that don't get their turn in time wait for the next frame.
  for (let turns = idlers.length; turns > 0 && timeRemaining() > 0; turns--)
    idlers.shift()?.({ didTimeout: false, timeRemaining });
}

/** A browser that has shown no frames for a while is slow to give its first. */
export async function wakeScreen(): Promise<void> {
  for (let count = 0; count < 3; count++) await new Promise(onScreenFrame);
}

/** Runs one frame in the screen's next refresh. */
export async function showFrame(elapsedMs: number): Promise<number> {
  if (isRushed) idlers.forEach(askForSpareTime);
  isRushed = false;
  await frameWanted();
  return new Promise((resolve) => onScreenFrame(() => resolve(runFrame(elapsedMs))));
}

/** Unlike a timer, a message is never held back. */
const { port1: inbox, port2: outbox } = new MessageChannel();

/** Runs one frame in a task of its own, after whatever else the page has to do. */
export async function rushFrame(elapsedMs: number): Promise<number> {
  isRushed = true;
  await new Promise((resume) => {
    inbox.onmessage = resume;
    outbox.postMessage(null);
  });
  const scriptMs = runFrame(elapsedMs);
  giveSpareTime(FRAME_MS - scriptMs);
  return scriptMs;
}
