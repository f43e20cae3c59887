import { copyText } from '../../../engine/host/share.ts';
import type { Navigation } from '../../shell/navigation.ts';
import type { Choice } from '../../widgets/menu/menu.ts';
import { t } from '../text.ts';
import type { Together } from '../together.ts';
import { Errands } from './errands.ts';

/** For a share menu: the button that gets a short link, and the link once it has come. */
export class ShortLink {
  readonly errands: Errands;
  private made: { readonly key: string; readonly url: string } | undefined;

  constructor(
    nav: Navigation,
    private readonly together: Together | undefined,
  ) {
    this.errands = new Errands(nav);
  }

  /** `key` changes with what is shared, such as the name that it is signed with. */
  url(key = ''): string | undefined {
    return this.made?.key === key ? this.made.url : undefined;
  }

  /** Only for a player who has joined. */
  choice(fragment: () => string, key = ''): Choice | undefined {
    const online = this.together?.online;
    if (!online?.player || this.url(key)) return undefined;
    const keep = async (url: string): Promise<void> => {
      this.made = { key, url };
      this.errands.tell(t((await copyText(url)) ? 'invite.copied' : 'invite.not-copied'));
    };
    const action = this.errands.action(
      () => online.shorten(fragment()),
      (url) => void keep(url),
    );
    return { name: 'short-link', label: t('short-link'), action };
  }
}
