// How a menu asks the server, and tells of what goes wrong.
import type { Navigation } from '../../shell/navigation.ts';
import { ServerError } from '../server.ts';
import { t } from '../text.ts';

/** An answer that takes this long is worth a word. */
const SLOW_MS = 700;
const WORDED = ['not-found', 'removed', 'full', 'too-many', 'not-now', 'rude-name'] as const;

export function explainFailure(error: unknown): string {
  const cause = error instanceof ServerError ? error.cause : 'away';
  const worded = WORDED.find((known) => known === cause);
  return t(`failure.${worded ?? (cause === 'away' || cause === 'strange' ? 'away' : 'refused')}`);
}

/** What a menu's buttons ask for, one thing at a time, so that a double tap asks once. */
export class Errands {
  /** For the menu's foot. */
  news: string | undefined;
  private isBusy = false;

  constructor(private readonly nav: Navigation) {}

  /** A button's action. `then` is left out if the player has gone elsewhere meanwhile. */
  action<Answer>(ask: () => Promise<Answer>, then?: (answer: Answer) => void): () => void {
    return () => void this.run(ask, then);
  }

  tell(news: string | undefined): void {
    this.news = news;
    this.nav.refresh();
  }

  private async run<Answer>(ask: () => Promise<Answer>, then?: (answer: Answer) => void): Promise<void> {
    if (this.isBusy) return;
    const { nav } = this;
    const { top } = nav;
    const ifStill = (act: () => void): void => {
      if (nav.top === top) act();
    };
    const slow = setTimeout(() => ifStill(() => this.tell(t('asking'))), SLOW_MS);
    this.isBusy = true;
    try {
      const answer = await ask();
      this.news = undefined;
      ifStill(() => then?.(answer));
    } catch (error) {
      this.news = explainFailure(error);
    }
    clearTimeout(slow);
    this.isBusy = false;
    if (nav.menu) nav.refresh();
  }
}
