import type { Club } from '../../../entities/online/api.ts';
import type { Screen } from '../../shell/navigation.ts';
import { button } from '../../widgets/buttons.ts';
import { grid, spring, wide, type Block, type Content } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { Pager } from '../../widgets/pager.ts';
import { listed, pageMenu } from '../../widgets/widgets.ts';
import { nameOf, t } from '../text.ts';
import { askName, confirm } from './dialogs.ts';
import type { OnlineNeeds } from './needs.ts';
import { Remote } from './remote.ts';

const PER_PAGE = 14;
const POLL_MS = 3000;

type Member = Club['members'][number];

/** The club's maker picks a member to rename or remove them. */
export function membersScreen({ nav, together: { online } }: OnlineNeeds, code: string): Screen {
  const pager = new Pager(nav.refresh);
  const remote = new Remote(nav, () => online.call('club', { code }));
  const changed = (club: Club): void => {
    remote.set(club);
    nav.backTo((screen) => screen.menu === menu);
  };
  const manage = ({ id: member, name, isYou }: Member): void => {
    const remove = (): void =>
      confirm(nav, {
        id: 'member.remove',
        subject: name,
        ask: () => online.call('removeMember', { code, member }),
        then: changed,
      });
    askName(nav, {
      words: () => ({
        title: nameOf({ name }),
        label: t('member.name'),
        more: !isYou && wide(280, button({ name: 'remove', label: t('member.remove'), action: remove })),
      }),
      value: name,
      ask: (name) => online.call('renameMember', { code, member, name }),
      then: changed,
    });
  };
  const leaveButton = ({ name, isMaker }: Club): Block => {
    const id = isMaker ? 'club.close' : 'club.leave';
    const action = (): void =>
      confirm(nav, {
        id,
        subject: name,
        ask: () => online.call('leaveClub', { code }),
        then: () => nav.backTo((_, route) => route?.to === 'clubs'),
      });
    return wide(320, button({ name: 'leave', label: t(id), action }, 68));
  };
  const body = (club: Club): Content[] => {
    const { shown, arrows } = pager.open(club.members.length, PER_PAGE);
    const cells = club.members.map((member, index) =>
      club.isMaker
        ? button(
            {
              name: `member-${index + 1}`,
              label: nameOf(member),
              colour: member.isYou ? 'yellow' : 'white',
              action: () => manage(member),
            },
            68,
            28,
          )
        : listed(label(nameOf(member), 30), member.isYou),
    );
    return [
      leaveButton(club),
      ...grid(
        2,
        shown.map((index) => cells[index]),
      ),
      spring,
      arrows,
    ];
  };
  const menu = (): Menu =>
    pageMenu({
      name: 'members',
      title: t('club.members'),
      colour: 'blue',
      focus: 'back',
      back: nav.back,
      body: remote.value ? body(remote.value) : [remote.standIn],
    });
  return remote.screen(menu, POLL_MS);
}
