import { FIRST_MOMENT } from './title-places.ts';

const FADE_MS = 200;

/** The title that index.html shows until the game draws its own. */
export class Splash {
  constructor(private readonly root: HTMLElement) {}

  /** How far its hopper has got, on the title's clock. */
  get seconds(): number {
    const [hop] = this.root.querySelector('.hopper')?.getAnimations() ?? [];
    return FIRST_MOMENT + Number(hop?.currentTime ?? 0) / 1000;
  }

  /** For screen readers. The splash shows no words, as it is up before the player's language has come. */
  announce(text: string): void {
    this.root.setAttribute('aria-label', text);
  }

  fade(): void {
    this.root.animate({ opacity: 0 }, FADE_MS).onfinish = () => this.root.remove();
  }
}
