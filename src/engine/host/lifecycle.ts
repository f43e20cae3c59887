import type { Box } from '../render/box.ts';
import { MAX_FRAME_MS } from './fixed-step.ts';

export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  /** The part that no notch, corner or home bar covers. */
  readonly safe: Box;
}

/** Calls `frame` once for each frame that the screen shows, with the time since the last. */
export function everyFrame(frame: (elapsedMs: number) => void): void {
  let last: number | undefined;
  const loop = (now: number): void => {
    requestAnimationFrame(loop);
    frame(Math.min(now - (last ?? now), MAX_FRAME_MS));
    last = now;
  };
  requestAnimationFrame(loop);
}

/** Calls `listener` when the player turns to another window, tab or app. */
export function onLeave(listener: () => void, until?: AbortSignal): void {
  const ifHidden = (): void => {
    if (document.hidden) listener();
  };
  for (const type of ['blur', 'pagehide']) window.addEventListener(type, listener, { signal: until });
  document.addEventListener('visibilitychange', ifHidden, { signal: until });
}

/** Calls `listener` whenever a browser allows what needs the player's touch. A finger going down does not count. */
export function onGesture(listener: () => void): void {
  for (const type of ['pointerup', 'touchend', 'keydown']) {
    window.addEventListener(type, listener, { capture: true });
  }
}

/** Calls `listener` as each font that is fetched only on demand arrives. */
export function onFontArrived(listener: () => void): void {
  for (const face of document.fonts) {
    if (face.status !== 'loaded') face.loaded.then(listener, () => undefined);
  }
}

/** Measures the canvas, and the element that CSS has inset to the safe area. */
export function measureViewport(canvas: HTMLElement, safeArea: HTMLElement): Viewport {
  const { x, y, width, height } = safeArea.getBoundingClientRect();
  return {
    // A hidden iframe has no size.
    width: Math.max(1, canvas.clientWidth),
    height: Math.max(1, canvas.clientHeight),
    pixelRatio: window.devicePixelRatio,
    safe: { x, y, width: Math.max(1, width), height: Math.max(1, height) },
  };
}

/** A browser keeps an entry's state when its address is entered again, though that is a new visit and no reload. */
export function forgetEarlierVisit(): void {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (load?.type === 'navigate') history.replaceState(null, '');
}
