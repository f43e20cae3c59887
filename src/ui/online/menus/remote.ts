import type { Navigation, Screen } from '../../shell/navigation.ts';
import { button } from '../../widgets/buttons.ts';
import { column, wide, type Content } from '../../widgets/layout/blocks.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { remark } from '../../widgets/widgets.ts';
import { ServerError } from '../server.ts';
import { t } from '../text.ts';
import { explainFailure } from './errands.ts';

const WATCH_MS = 100;

/** Something that the server has, and that a screen shows. The screen opens at once, and fills in. */
export class Remote<Value> {
  value: Value | undefined;
  failure: string | undefined;
  private turn = 0;

  constructor(
    private readonly nav: Navigation,
    private readonly fetch: () => Promise<Value>,
  ) {}

  /** What to show in its place while there is no value. */
  get standIn(): Content {
    const retry = { name: 'retry', label: t('retry'), action: () => this.reload() };
    return column(
      remark(this.failure ?? t('asking'), 30),
      this.failure !== undefined && wide(280, button(retry)),
    );
  }

  /** Drops the value, as what is asked for has changed. */
  reload(): void {
    this.value = this.failure = undefined;
    this.nav.refresh();
    void this.update();
  }

  /** For a value that came another way. It overtakes any that is on its way. */
  readonly set = (value: Value): void => {
    this.turn++;
    [this.value, this.failure] = [value, undefined];
  };

  /** A screen that fetches the value as it opens, and again whenever it is on show and the value is `everyMs` old. */
  screen(menu: () => Menu, everyMs: number): Screen {
    let dueAt = 0;
    const poll = async (): Promise<void> => {
      dueAt = Infinity;
      await this.update();
      dueAt = performance.now() + everyMs;
    };
    const timer = setInterval(() => {
      if (performance.now() >= dueAt && this.nav.top.menu === menu && !document.hidden) void poll();
    }, WATCH_MS);
    void poll();
    // What lies over it may change the value.
    return { menu, covered: () => (dueAt = 0), dispose: () => clearInterval(timer) };
  }

  private async update(): Promise<void> {
    const turn = ++this.turn;
    try {
      const value = await this.fetch();
      if (turn === this.turn) this.set(value);
    } catch (error) {
      if (turn !== this.turn) return;
      this.failure = explainFailure(error);
      // What was shown is still worth seeing while the server is away, but not once it is forbidden or gone.
      if (error instanceof ServerError && error.cause === 'not-found') this.value = undefined;
    }
    if (this.nav.menu) this.nav.refresh();
  }
}
