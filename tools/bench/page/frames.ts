// Takes over the page's animation frames, so that every run sees the same clock.

/** In a hurry, the page's promises and timers get a turn this often. */
const FRAMES_A_TASK = 20;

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

/** Runs one frame in the screen's next refresh. */
export async function showFrame(elapsedMs: number): Promise<number> {
  await frameWanted();
  return new Promise((resolve) => onScreenFrame(() => resolve(runFrame(elapsedMs))));
}

/** Runs frames back to back. */
export async function hurry(count: number, elapsedMs: number, afterFrame?: () => void): Promise<void> {
  for (let frame = 1; frame <= count; frame++) {
    runFrame(elapsedMs);
    afterFrame?.();
    if (frame % FRAMES_A_TASK === 0 || frame === count) await new Promise((resume) => setTimeout(resume));
  }
}
