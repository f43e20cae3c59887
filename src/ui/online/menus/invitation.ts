import { encode } from 'uqr';
import { ICONS } from '../../../../assets/art/interface.ts';
import { qrArt } from '../../../../assets/art/online.ts';
import { canUseShareSheet, copyText, sendText } from '../../../engine/host/share.ts';
import { spacedCode } from '../../../entities/online/codes.ts';
import type { Navigation } from '../../shell/navigation.ts';
import { linkTo } from '../../shell/site.ts';
import { field, mainButton } from '../../widgets/buttons.ts';
import { column, picture } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { Choice } from '../../widgets/menu/menu.ts';
import { notice, pageMenu, remark } from '../../widgets/widgets.ts';
import { t } from '../text.ts';
import { Errands } from './errands.ts';

/** In squares. A camera needs it to find the code. */
export const QR_BORDER = 3;

export const invitationLink = (kind: 'club' | 'room', code: string): string => linkTo(`${kind}=${code}`);

export const inviteChoice = (nav: Navigation, kind: 'club' | 'room', code: string) =>
  ({
    name: 'invite',
    label: t('club.invite'),
    icon: ICONS.share,
    action: () => invite(nav, invitationLink(kind, code), code),
  }) satisfies Choice;

function invite(nav: Navigation, link: string, code: string): void {
  const errands = new Errands(nav);
  const squares = qrArt(encode(link, { border: QR_BORDER }).data);
  const pass = async (): Promise<void> => {
    if (canUseShareSheet() && (await sendText(undefined, link))) return;
    errands.tell(t((await copyText(link)) ? 'invite.copied' : 'invite.not-copied'));
  };
  nav.open(() =>
    pageMenu({
      name: 'invite',
      title: t('club.invite'),
      colour: 'blue',
      back: nav.back,
      body: [
        picture(squares, 330),
        column(label(spacedCode(code), 84), remark(t('invite.about'))),
        field({ name: 'link', label: t('invite.link'), value: link }),
        mainButton({
          name: 'copy',
          label: t(canUseShareSheet() ? 'club.invite' : 'invite.copy'),
          icon: ICONS.share,
          action: () => void pass(),
        }),
      ],
      foot: notice(errands.news),
    }),
  );
}
