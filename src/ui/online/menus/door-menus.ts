// The ways into a club and into a room: by a code, or by making one.
import { ONLINE_ART } from '../../../../assets/art/online.ts';
import { ROOM_CODE_LENGTH, tidyCode } from '../../../entities/online/codes.ts';
import type { Screen } from '../../shell/navigation.ts';
import { button, field, mainButton } from '../../widgets/buttons.ts';
import {
  column,
  gap,
  illustration,
  roomy,
  row,
  spring,
  type Block,
  type Content,
} from '../../widgets/layout/blocks.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { Pager } from '../../widgets/pager.ts';
import { notice, pageMenu, remark } from '../../widgets/widgets.ts';
import { ServerError } from '../server.ts';
import { t } from '../text.ts';
import { askName } from './dialogs.ts';
import { Errands } from './errands.ts';
import type { OnlineNeeds } from './needs.ts';
import { Remote } from './remote.ts';

const CLUBS_PER_PAGE = 4;
const POLL_MS = 10_000;

/** A player need not know which kind of code they have: its length tells. */
function codeForm({ nav, together: { online } }: OnlineNeeds, errands: Errands): (about: string) => Block {
  let typed = '';
  const join = errands.action(
    async () => {
      // An invitation's whole link will do too.
      const code = tidyCode(typed.replace(/.*=/s, ''));
      if (!/^[\dA-Z]{1,16}$/.test(code)) throw new ServerError('not-found');
      const to = code.length === ROOM_CODE_LENGTH ? 'room' : 'club';
      await online.call(to === 'room' ? 'joinRoom' : 'joinClub', { code });
      return { to, code } as const;
    },
    (route) => {
      typed = '';
      nav.go(route);
    },
  );
  const action = (): void => (typed.trim() ? join() : errands.tell(t('code.missing')));
  return (about) =>
    column(
      remark(about, 30),
      gap(8),
      row(
        roomy(330, field({ name: 'code', label: t('code'), value: typed, change: (text) => (typed = text) })),
        roomy(170, button({ name: 'join', label: t('join'), colour: 'blue', action }, 76)),
      ),
    );
}

export function clubsScreen(needs: OnlineNeeds): Screen {
  const { nav } = needs;
  const { online } = needs.together;
  const [pager, errands] = [new Pager(nav.refresh), new Errands(nav)];
  const form = codeForm(needs, errands);
  const remote = new Remote(nav, async () => (await online.call('clubs', {})).clubs);
  const make = (): void =>
    askName(nav, {
      words: () => ({ title: t('clubs.make'), label: t('clubs.name'), submit: t('clubs.make') }),
      ask: (name) => online.call('makeClub', { name }),
      then: ({ code }) => nav.replace({ to: 'club', code }),
    });
  const list = (clubs: NonNullable<typeof remote.value>): Content[] => {
    if (clubs.length === 0) return [illustration(ONLINE_ART.friends, 150)];
    const { shown, arrows } = pager.open(clubs.length, CLUBS_PER_PAGE);
    const buttons = clubs.map(({ code, name }, index) =>
      button({
        name: `club-${index + 1}`,
        label: name,
        icon: ONLINE_ART.club,
        colour: 'yellow',
        action: () => nav.go({ to: 'club', code }),
      }),
    );
    return [...shown.map((index) => buttons[index]), arrows];
  };
  const menu = (): Menu =>
    pageMenu({
      name: 'clubs',
      title: t('hub.clubs'),
      colour: 'blue',
      back: nav.back,
      body: [
        form(t('clubs.about')),
        spring,
        ...(remote.value ? list(remote.value) : [remote.standIn]),
        spring,
        mainButton({ name: 'make-club', label: t('clubs.make'), action: make }),
      ],
      foot: notice(errands.news),
    });
  return remote.screen(menu, POLL_MS);
}

export function roomsScreen(needs: OnlineNeeds): Screen {
  const { nav } = needs;
  const errands = new Errands(nav);
  const form = codeForm(needs, errands);
  const make = errands.action(
    () => needs.together.online.call('makeRoom', {}),
    ({ code }) => nav.go({ to: 'room', code }),
  );
  return {
    menu: () =>
      pageMenu({
        name: 'rooms',
        title: t('hub.rooms'),
        colour: 'green',
        back: nav.back,
        body: [
          form(t('rooms.about')),
          illustration(ONLINE_ART.friends, 170),
          mainButton({ name: 'make-room', label: t('rooms.make'), icon: ONLINE_ART.flag, action: make }),
        ],
        foot: notice(errands.news),
      }),
  };
}
