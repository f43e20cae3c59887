// The way in for a link that can't be followed, as in an installed app.
import { isApartFromBrowser } from '../../../engine/host/installed.ts';
import { MODE_NAMES } from '../../modes/catalog.ts';
import type { Navigation, Opening } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import { field, mainButton } from '../../widgets/buttons.ts';
import { padded } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { refusal } from '../../widgets/message-menu.ts';
import { notice, pageMenu, remark } from '../../widgets/widgets.ts';
import { readPastedLink } from './pasted-link.ts';
import { t } from './text.ts';

/** Text that was pasted on the page. If it holds no link, it was not meant for the game. */
export function openPasted({ nav }: Needs<'nav'>, text: string): Opening {
  const link = readPastedLink(text, MODE_NAMES);
  return link.notice ? refusal(nav, '', link.notice) : link.route;
}

export function openPaste({ nav }: Needs<'nav'>): Opening {
  const menu = pasteMenu(nav);
  return () => ({ menu });
}

function pasteMenu(nav: Navigation): () => Menu {
  let text = '';
  let news: string | undefined;
  const open = (): void => {
    const link = readPastedLink(text, MODE_NAMES);
    news = link.route ? undefined : (link.notice ?? t('no-link'));
    if (link.route) nav.replace(link.route);
    else nav.refresh();
  };
  return () =>
    pageMenu({
      name: 'paste',
      title: t('title'),
      colour: 'blue',
      back: nav.back,
      body: [
        padded([14, 0, 0], label(t('about'), 32)),
        // Near the top, where a phone's keyboard does not cover them.
        field({ name: 'pasted-link', label: t('field'), value: text, change: (typed) => (text = typed) }),
        mainButton({ name: 'open-link', label: t('open'), action: open }),
        isApartFromBrowser() && remark(t('installed'), 30),
      ],
      foot: notice(news),
    });
}
