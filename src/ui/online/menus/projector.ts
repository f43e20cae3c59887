// A club's contest and its invitation over the whole window. It is HTML, as a menu is only as wide as the page.
import { renderSVG } from 'uqr';
import { PALETTE } from '../../../../assets/art/palette.ts';
import type { Club, Entry } from '../../../entities/online/api.ts';
import { spacedCode } from '../../../entities/online/codes.ts';
import type { Screen } from '../../shell/navigation.ts';
import { t as common } from '../../text/common.ts';
import { formatNumber } from '../../text/format.ts';
import { element } from '../../widgets/element.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { nameOf, t } from '../text.ts';
import { contestLine } from './contest.ts';
import { invitationLink, QR_BORDER } from './invitation.ts';
import type { OnlineNeeds } from './needs.ts';
import './projector.css';
import { Remote } from './remote.ts';
import { contestName } from './rows.ts';

const POLL_MS = 2000;
const ROWS = { fewest: 8, most: 20 };
const COLUMNS = 2;

const entryItem = (entry: Entry): HTMLElement =>
  element(
    'li',
    {},
    element('b', { className: `place-${entry.place}` }, formatNumber(entry.place)),
    element('bdi', {}, contestName(entry)),
    formatNumber(entry.score),
  );

/** Before the first contest it shows who has joined. */
function standings({ name, contest, members }: Club): HTMLElement[] {
  const items =
    contest?.standings.map(entryItem) ??
    members.map((member) => element('li', {}, element('bdi', {}, nameOf(member))));
  const list = element('ol', {}, ...items.slice(0, COLUMNS * ROWS.most));
  list.style.setProperty('--rows', String(Math.max(ROWS.fewest, Math.ceil(list.children.length / COLUMNS))));
  const line = contest ? contestLine(contest, contest.endsInMs) : t('club.members');
  return [element('h1', {}, name), element('h2', {}, line), list];
}

export function projectorScreen({ nav, together: { online } }: OnlineNeeds, code: string): Screen {
  const remote = new Remote(nav, () => online.call('club', { code }));
  const qr = renderSVG(invitationLink('club', code), { border: QR_BORDER, blackColor: PALETTE.ink });
  const [board, news] = [element('div', {}), element('p', { role: 'status' })];
  const invitation = element(
    'aside',
    {},
    element('img', { src: `data:image/svg+xml,${encodeURIComponent(qr)}`, alt: '' }),
    element('strong', {}, spacedCode(code)),
    news,
    element('button', { name: 'close', onclick: nav.back }, common('back')),
  );
  const page = element('section', { id: 'projector' }, board, invitation);

  const menu = (): Menu => {
    if (!page.isConnected) document.body.append(page);
    board.replaceChildren(...(remote.value ? standings(remote.value) : []));
    news.textContent = remote.failure ?? t('invite.about');
    return { name: 'projector', title: t('club.projector'), veiled: 'opaque', back: nav.back, body: [] };
  };
  const screen = remote.screen(menu, POLL_MS);
  return {
    menu,
    covered: () => page.remove(),
    dispose() {
      screen.dispose?.();
      page.remove();
    },
  };
}
