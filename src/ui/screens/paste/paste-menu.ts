// The way in for a link that can't be followed, as in an installed app.
import { isApartFromBrowser } from '../../../engine/host/installed.ts';
import { MODE_NAMES } from '../../modes/catalog.ts';
import type { Navigation, Opening } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import { button, centred, field, label, type Menu } from '../../widgets/menu/menu.ts';
import { refusal } from '../../widgets/message-menu.ts';
import { backButton, heading, notice } from '../../widgets/widgets.ts';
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
  return () => ({
    name: 'paste',
    title: t('title'),
    veiled: 'opaque',
    back: nav.back,
    widgets: [
      ...heading(20, t('title'), 'blue'),
      label(centred(126, 470, 110), t('about'), 32),
      // Above the fold, where a phone's keyboard does not cover them.
      field(centred(250, 480, 72), {
        name: 'pasted-link',
        label: t('field'),
        value: text,
        change: (typed) => (text = typed),
      }),
      button(centred(350, 340, 100), { name: 'open-link', label: t('open'), colour: 'green', action: open }),
      ...(isApartFromBrowser()
        ? [label(centred(510, 470, 250), t('installed'), 30, { colour: 'faded' })]
        : []),
      backButton(nav.back),
      ...notice(news),
    ],
  });
}
