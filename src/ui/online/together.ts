import { ICONS } from '../../../assets/art/interface.ts';
import type { ModeUi } from '../runner/mode-ui.ts';
import type { Needs } from '../shell/services.ts';
import { formatNumber } from '../text/format.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import { Online } from './online.ts';
import type { LiveRoom } from './race/live-room.ts';
import { clubOf, Rivals } from './rivals.ts';
import { t } from './text.ts';

export type TogetherNeeds = Needs<'nav' | 'stores' | 'environment' | 'preferences'>;

/** What the rest of the game knows of playing together. */
export class Together {
  readonly online: Online;
  readonly rivals: Rivals;
  /** The room whose screen is open, and what that screen shows. */
  room: { readonly live: LiveRoom; readonly menu: () => Menu } | undefined;
  /** Of the run that the server stored last. */
  private last: { readonly score: number; readonly place?: number } | undefined;

  constructor(server: string, needs: TogetherNeeds) {
    const online = (this.online = new Online(
      new URL(server.replace(/\/?$/, '/'), location.href).href,
      needs.stores,
    ));
    this.rivals = new Rivals(online, needs);
    online.stored.listen((run) => (this.last = run));
    online.courier.changed.listen(() => {
      if (needs.nav.menu) needs.nav.refresh();
      if (!online.courier.isHeldUp) void this.rivals.fetchAll();
    });
    window.addEventListener('online', () => void online.courier.deliver());
    void online.courier.deliver();
    void this.rivals.fetchAll();
  }

  /** A mode with rivals in its margin and on the desk, the board's answer on its result, and a way back to a contest. */
  dress(ui: ModeUi): ModeUi {
    return {
      ...ui,
      scenery: (game, context) =>
        ui.scenery(game, { ...context, rivals: context.plan && this.rivals.of(context.plan) }),
      mark: (session, save) => {
        const { score } = session.game;
        const next = this.rivals.of(session.plan).findLast((rival) => rival.score > score);
        const rivals =
          next &&
          ({
            art: ICONS.together,
            text: next.name,
            count: formatNumber(next.score),
            share: score / next.score,
            colour: 'pink',
          } as const);
        return ui.mark?.(session, save) ?? rivals;
      },
      resultMenu: (ended) => {
        const { counts, outcome } = ended.session;
        const word = counts && outcome.ranked && this.wordOn(outcome.ranked.score);
        return ui.resultMenu(word ? { ...ended, news: [word, ...ended.news] } : ended);
      },
      exit(plan, nav) {
        const code = clubOf(plan);
        return code ? { label: t('club'), action: () => nav.go({ to: 'club', code }) } : ui.exit?.(plan, nav);
      },
    };
  }

  private wordOn(score: number): string | undefined {
    const { last, online } = this;
    if (online.player && online.courier.isHeldUp) return t('result.waiting');
    return last?.score === score && last.place ? t('result.place', { place: last.place }) : undefined;
  }
}
