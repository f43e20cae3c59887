import { onGesture } from './lifecycle.ts';

/** Keeps the screen lit, where the browser can: a player who steers by tilt or pad never touches it. */
export class WakeLock {
  /** Undefined while no lock is wanted. */
  private request: Promise<WakeLockSentinel | undefined> | undefined;
  private isRefused = false;

  constructor() {
    // The browser lets go of a hidden page's lock.
    document.addEventListener('visibilitychange', () => this.want(false));
    // Safari grants a lock only at a gesture.
    onGesture(() => {
      if (this.request && this.isRefused) this.ask();
    });
  }

  want(isWanted: boolean): void {
    if (isWanted === (this.request !== undefined) || !('wakeLock' in navigator)) return;
    void this.request?.then((lock) => lock?.release());
    this.request = undefined;
    if (isWanted) this.ask();
  }

  private ask(): void {
    this.isRefused = false;
    const request = navigator.wakeLock.request('screen').catch(() => {
      if (request === this.request) this.isRefused = true;
      return undefined;
    });
    this.request = request;
  }
}
