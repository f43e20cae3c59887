/** What one entry of the browser's history stands for. */
export interface Place {
  /** Plain JSON. */
  readonly data: unknown;
  readonly url: string;
}

export type HistoryWindow = Pick<Window, 'addEventListener'> & {
  readonly history: Pick<History, 'state' | 'go' | 'pushState' | 'replaceState'>;
};

/** Entries written by a release with other places are passed over. */
const STATE_KEY = 'inkhop-places-1';

const TYPED: Place = { data: null, url: '' };

const sameAs = (a: Place, b: Place | undefined): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * Keeps the browser's history in step with a stack of places, an entry for each. Every entry holds the whole
 * stack up to itself, so that a reload can rebuild it. The browser travels later than it is asked to, so the
 * stack leads and the history follows.
 */
export class HistoryMirror {
  /** As the browser has them, with any entries ahead of the current one. */
  private entries: readonly Place[];
  private current: number;
  private wanted: readonly Place[] = [];
  private isTravelling = false;

  /** `travelled` hears of Back and Forward. It gets no places for an entry that the player has typed. */
  constructor(
    private readonly window: HistoryWindow,
    travelled: (places: readonly Place[] | undefined) => void,
  ) {
    this.entries = this.found ?? [];
    this.current = Math.max(0, this.entries.length - 1);
    window.addEventListener('popstate', () => {
      const { found, isTravelling } = this;
      this.isTravelling = false;
      const places = found ?? this.adoptTyped();
      this.current = places.length - 1;
      // The entries ahead are known only after the player's own Back, which may yet be undone.
      const ahead = found && !isTravelling ? this.entries.slice(found.length) : [];
      this.entries = [...places, ...ahead];
      if (isTravelling && found) this.show(this.wanted);
      else travelled(found);
    });
  }

  /** The stack that the current entry holds: there is one after a reload. */
  get found(): readonly Place[] | undefined {
    return (this.window.history.state as Partial<Record<string, Place[]>> | null)?.[STATE_KEY];
  }

  show(places: readonly Place[]): void {
    this.wanted = places;
    if (this.isTravelling) return;
    const { history } = this.window;
    const differing = places.findIndex((place, index) => !sameAs(place, this.entries[index]));
    const target = differing < 0 ? places.length - 1 : Math.min(differing, this.current);
    if (target !== this.current) {
      this.isTravelling = true;
      history.go(target - this.current);
      return;
    }
    places.forEach(({ url }, index) => {
      if (differing < 0 || index < Math.min(differing, target + 1)) return;
      history[index === target ? 'replaceState' : 'pushState'](
        { [STATE_KEY]: places.slice(0, index + 1) },
        '',
        url,
      );
    });
    this.entries = places;
    this.current = places.length - 1;
  }

  /** Marks the entry that the player has typed, so that a reload or a return knows how deep it lies. */
  private adoptTyped(): readonly Place[] {
    const places = [...this.entries.slice(0, this.current + 1), TYPED];
    this.window.history.replaceState({ [STATE_KEY]: places }, '');
    return places;
  }
}
