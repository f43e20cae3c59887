const FADE_MS = 200;

/** The title that index.html shows until the game draws its own. */
export class Splash {
  private isFading = false;

  constructor(private readonly root: HTMLElement) {}

  get isUp(): boolean {
    return this.root.isConnected;
  }

  /** For screen readers. The splash shows no words, as it is up before the player's language has come. */
  announce(text: string): void {
    this.root.setAttribute('aria-label', text);
  }

  fade(): void {
    if (this.isFading) return;
    this.isFading = true;
    this.root.animate({ opacity: 0 }, FADE_MS).onfinish = () => this.root.remove();
  }
}
