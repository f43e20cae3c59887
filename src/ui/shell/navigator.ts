import { HistoryMirror, type HistoryWindow, type Place } from '../../engine/host/history-mirror.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import { transient, type Navigation, type Opening, type Route, type Screen } from './navigation.ts';

export interface NavigatorSetup {
  readonly window: HistoryWindow;
  /** The address of a screen that has none of its own. */
  readonly homeUrl: string;
  /** What lies at the bottom of the stack until the first route is open. */
  readonly home: Screen;
  /** Loads what a route needs. It never rejects: a failure is a screen too. */
  readonly load: (route: Route) => Promise<Opening>;
  /** The player has typed or followed an address within the page. */
  readonly addressChanged: () => void;
  /** The stack, or the top screen's menu, has changed. */
  readonly changed: () => void;
}

interface Entry {
  /** Missing for a dialog. */
  readonly route?: Route;
  readonly screen: Screen;
  readonly url?: string;
}

interface VisitOptions {
  readonly replaces?: boolean;
  readonly isRestored?: boolean;
  readonly url?: string;
}

const RUN_ROUTES: readonly Route['to'][] = ['run', 'address', 'resume', 'race'];

const kindOf = ({ to }: Route): string => (RUN_ROUTES.includes(to) ? 'run' : to);

/** The stack of screens. */
export class Navigator implements Navigation {
  menu: Menu | undefined;
  private readonly entries: [Entry, ...Entry[]];
  private readonly history: HistoryMirror;
  /** Counts the player's moves, so that a screen which loads slowly never overtakes a later one. */
  private turn = 0;
  /** The turn of the route that `restore` is opening. The history is left alone for as long as that lasts. */
  private restoringTurn: number | undefined;

  constructor(private readonly setup: NavigatorSetup) {
    this.entries = [{ route: { to: 'start' }, screen: setup.home }];
    this.history = new HistoryMirror(setup.window, (places) => this.follow(places));
  }

  get top(): Screen {
    return (this.entries.at(-1) ?? this.entries[0]).screen;
  }

  /** From the bottom up. */
  get screens(): Screen[] {
    return this.entries.map(({ screen }) => screen);
  }

  /** After a reload: the routes that were open, from the bottom up. */
  get rememberedRoutes(): Route[] {
    return (this.history.found ?? []).flatMap(({ data }) => (data as Route | null) ?? []);
  }

  readonly go = (route: Route): void => void this.visit(route);

  readonly replace = (route: Route): void => void this.visit(route, { replaces: true });

  readonly back = (): void => {
    this.turn++;
    this.dismiss();
  };

  readonly backTo: Navigation['backTo'] = (isThere) => {
    this.turn++;
    this.cutTo(Math.max(1, 1 + this.entries.findLastIndex(({ screen, route }) => isThere(screen, route))));
    this.refresh();
  };

  readonly dismiss = (): void => {
    this.cutTo(Math.max(1, this.entries.length - 1));
    this.refresh();
  };

  readonly open = (describe: () => Menu): void => this.push({ screen: transient(describe) });

  readonly swap = (describe: () => Menu): void => {
    this.cutTo(Math.max(1, this.entries.length - 1));
    this.open(describe);
  };

  readonly refresh = (): void => {
    this.menu = this.top.menu();
    this.setup.changed();
    if (this.restoringTurn !== this.turn) this.history.show(this.entries.map((entry) => this.placeOf(entry)));
  };

  /** Opens `routes` one over the other. The last one that opens has the address `url`. */
  async restore(routes: readonly Route[], url?: string): Promise<void> {
    for (const route of routes) {
      const options = { isRestored: true, url: route === routes.at(-1) ? url : undefined };
      if (!(await this.visit(route, options))) return;
    }
    this.restoringTurn = undefined;
    this.refresh();
  }

  /** False if the player went elsewhere meanwhile. */
  private async visit(route: Route, options: VisitOptions = {}): Promise<boolean> {
    const turn = ++this.turn;
    if (options.isRestored) this.restoringTurn = turn;
    const opening = await this.setup.load(route);
    if (turn !== this.turn) return false;
    if (opening === undefined) this.refresh();
    else if (typeof opening === 'function') this.enter(route, opening, options);
    else if ('dialog' in opening) this.open(opening.dialog);
    else return this.visit(opening, { ...options, url: undefined });
    return true;
  }

  private enter(route: Route, make: () => Screen, { replaces, url }: VisitOptions): void {
    const { entries } = this;
    const twin = entries.findIndex((entry) => entry.route && kindOf(entry.route) === kindOf(route));
    // Again keeps the address that began the run.
    url ??= kindOf(route) === 'run' ? entries[twin]?.url : undefined;
    if (route.to === 'start') {
      this.cutTo(1);
      entries[0] = { route, screen: make() };
      this.refresh();
      return;
    }
    // First, as a run that is left may finish a mission that the next one must see.
    this.cutTo(twin > 0 ? twin : Math.max(1, entries.length - Number(replaces ?? false)));
    this.push({ route, screen: make(), url });
  }

  private push(entry: Entry): void {
    const beneath = this.top;
    this.entries.push(entry);
    beneath.covered?.();
    this.refresh();
  }

  private cutTo(length: number): void {
    for (const { screen } of this.entries.splice(length).reverse()) screen.dispose?.();
  }

  private placeOf({ route, screen, url = this.setup.homeUrl }: Entry): Place {
    return { data: (screen.remembered ? screen.remembered() : route) ?? null, url };
  }

  /** The browser has gone back or forward. */
  private follow(places: readonly Place[] | undefined): void {
    this.turn++;
    if (!places) this.setup.addressChanged();
    else if (places.length >= this.entries.length) {
      const ahead = places.slice(this.entries.length).filter(({ data }) => data !== null);
      const routes = ahead.map(({ data }) => data as Route);
      void this.restore(routes, ahead.at(-1)?.url);
    } else {
      if (!this.top.takeBack?.()) this.cutTo(places.length);
      this.refresh();
    }
  }
}
