import { ICONS } from '../../../../assets/art/interface.ts';
import { ONLINE_ART } from '../../../../assets/art/online.ts';
import { offerFile } from '../../../engine/host/files.ts';
import type { Club, Contest } from '../../../entities/online/api.ts';
import { spacedCode } from '../../../entities/online/codes.ts';
import type { Screen } from '../../shell/navigation.ts';
import { buttonRow, mainButton } from '../../widgets/buttons.ts';
import { gap, illustration, spring, type Content } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { Choice, Menu } from '../../widgets/menu/menu.ts';
import { card, listed, notice, pageMenu, remark } from '../../widgets/widgets.ts';
import { t } from '../text.ts';
import { askForContest, contestLine } from './contest.ts';
import { confirm } from './dialogs.ts';
import { Errands } from './errands.ts';
import { inviteChoice } from './invitation.ts';
import type { OnlineNeeds } from './needs.ts';
import { Remote } from './remote.ts';
import { contestName, entryRow, roster } from './rows.ts';

const POLL_MS = 3000;
const ROWS = 6;
/** Excel needs it to read UTF-8, and fetching the text has dropped it. */
const BYTE_ORDER_MARK = '\ufeff';

/** The leaders, with the player in the last row if they rank below them. */
function contestCard(contest: Contest | undefined): Content {
  if (!contest) return card('white', illustration(ONLINE_ART.friends, 120), remark(t('club.no-contest'), 30));
  const own = contest.standings.findIndex(({ isYou }) => isYou);
  const shown = contest.standings.filter((_, index) => index < ROWS - 1 || index === Math.max(ROWS - 1, own));
  return card(
    'white',
    label(contestLine(contest, contest.endsInMs), 34),
    gap(8),
    roster(
      ROWS,
      shown.map((entry) => listed(entryRow(entry, contestName(entry)), entry.isYou)),
      shown.length === 0 && [spring, remark(t('board.empty'))],
    ),
  );
}

export function clubScreen(needs: OnlineNeeds, code: string): Screen {
  const { nav } = needs;
  const { online, rivals } = needs.together;
  const errands = new Errands(nav);
  const remote = new Remote(nav, () => online.call('club', { code }));
  const changed = (club: Club): void => {
    remote.set(club);
    nav.back();
  };

  const play = ({ mode, rules, seed, standings }: Contest): Choice => ({
    name: 'play',
    label: t('contest.play'),
    action() {
      rivals.noteContest(code, standings);
      nav.go({ to: 'run', request: { mode, rules, seed, series: { club: code } } });
    },
  });
  const makerChoices = ({ contest }: Club, isOn: boolean): (Choice | false | undefined)[] => [
    isOn && {
      name: 'end-contest',
      label: t('contest.end'),
      action: () =>
        confirm(nav, {
          id: 'contest.end',
          ask: () => online.call('endContest', { code }),
          then: changed,
        }),
    },
    contest && {
      name: 'export',
      label: t('club.export'),
      action: errands.action(
        () => online.call('contestsCsv', { code }),
        (csv) => void offerFile(`inkhop-club-${code}.csv`, BYTE_ORDER_MARK + csv),
      ),
    },
  ];
  const body = (club: Club): Content[] => {
    const open = club.contest && club.contest.endsInMs > 0 ? club.contest : undefined;
    const newContest = {
      name: 'new-contest',
      label: t('contest.new'),
      action: () => askForContest(needs, code, changed),
    };
    return [
      remark(`${t('code')} ${spacedCode(club.code)}`, 32),
      contestCard(club.contest),
      club.isMaker && buttonRow(72, makerChoices(club, open !== undefined)),
      open ? mainButton(play(open)) : club.isMaker && mainButton(newContest),
      buttonRow(96, [
        inviteChoice(nav, 'club', club.code),
        {
          name: 'boards',
          label: t('hub.boards'),
          icon: ICONS.trophy,
          action: () => nav.go({ to: 'boards', club: code }),
        },
        {
          name: 'members',
          label: t('club.members'),
          icon: ICONS.together,
          action: () => nav.go({ to: 'members', code }),
        },
        {
          name: 'projector',
          label: t('club.projector'),
          icon: ONLINE_ART.screen,
          action: () => nav.go({ to: 'projector', code }),
        },
      ]),
    ];
  };
  const menu = (): Menu =>
    pageMenu({
      name: 'club',
      title: remote.value?.name ?? t('club'),
      colour: 'blue',
      focus: 'play',
      back: nav.back,
      body: remote.value ? body(remote.value) : [spring, remote.standIn, spring],
      foot: notice(errands.news ?? (remote.value && remote.failure)),
    });
  return remote.screen(menu, POLL_MS);
}
