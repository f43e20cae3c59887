import type { Club } from '../../../entities/online/api.ts';
import { button } from '../../widgets/buttons.ts';
import { grid, spring, wide, type Block } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import { Pager } from '../../widgets/pager.ts';
import { pageMenu } from '../../widgets/widgets.ts';
import { nameOf, t } from '../text.ts';
import { askName, confirm } from './dialogs.ts';
import type { OnlineNeeds } from './needs.ts';
import { listed } from './rows.ts';

const PER_PAGE = 14;

type Member = Club['members'][number];

/** The club's maker picks a member to rename or remove them. */
export function showMembers({ nav, together: { online } }: OnlineNeeds, club: Club, changed: (club: Club) => void): void {
  const { code, isMaker } = club;
  const pager = new Pager(nav.refresh);
  const done = (dialogs: number) => (next: Club) => {
    changed((club = next));
    while (dialogs-- > 0) nav.back();
  };
  const manage = ({ id: member, name, isYou }: Member): void => {
    const remove = (): void =>
      confirm(nav, { title: t('member.remove'), subject: name, note: t('member.remove.note'), ask: () => online.call('removeMember', { code, member }), then: done(2) });
    askName(
      nav,
      nameOf({ name }),
      {
        label: t('member.name'),
        value: name,
        submit: { name: 'save', label: t('save') },
        ask: (name) => online.call('renameMember', { code, member, name }),
        then: done(1),
      },
      !isYou && wide(280, button({ name: 'remove', label: t('member.remove'), action: remove })),
    );
  };
  const leave = (): void =>
    confirm(nav, {
      title: t(isMaker ? 'club.close' : 'club.leave'),
      subject: club.name,
      note: t(isMaker ? 'club.close.note' : 'club.leave.note'),
      ask: () => online.call('leaveClub', { code }),
      then() {
        nav.go({ to: 'together' });
      },
    });
  const cell = (member: Member, index: number): Block =>
    isMaker
      ? button({ name: `member-${index + 1}`, label: nameOf(member), colour: member.isYou ? 'yellow' : 'white', action: () => manage(member) }, 68, 28)
      : listed(label(nameOf(member), 30), member.isYou);

  nav.open(() => {
    const { shown, arrows } = pager.open(club.members.length, PER_PAGE);
    const cells = club.members.map(cell);
    return pageMenu({
      name: 'members',
      title: t('club.members'),
      colour: 'blue',
      back: nav.back,
      body: [
        wide(320, button({ name: 'leave', label: t(isMaker ? 'club.close' : 'club.leave'), action: leave }, 68)),
        ...grid(2, shown.map((index) => cells[index])),
        spring,
        arrows,
      ],
    });
  });
}
