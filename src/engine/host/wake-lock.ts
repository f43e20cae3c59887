/** Keeps the screen lit, where the browser can: a player who steers by tilt or pad never touches it. */
export class WakeLock {
  private held: Promise<WakeLockSentinel | undefined> | undefined;

  constructor() {
    // The browser lets go of a hidden page's lock.
    document.addEventListener('visibilitychange', () => this.want(false));
  }

  want(isWanted: boolean): void {
    if (isWanted === (this.held !== undefined) || !('wakeLock' in navigator)) return;
    void this.held?.then((lock) => lock?.release());
    // A low battery or a host page may refuse it.
    this.held = isWanted ? navigator.wakeLock.request('screen').catch(() => undefined) : undefined;
  }
}
