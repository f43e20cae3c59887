import type { Club, Contest } from '../../../entities/online/api.ts';
import { CONTEST_MODES } from '../../../entities/online/boards.ts';
import { LISTINGS } from '../../modes/catalog.ts';
import { isOffered } from '../../shell/site.ts';
import { mainButton } from '../../widgets/buttons.ts';
import { column, illustration } from '../../widgets/layout/blocks.ts';
import { notice, pageMenu, remark } from '../../widgets/widgets.ts';
import { t } from '../text.ts';
import { Errands } from './errands.ts';
import type { OnlineNeeds } from './needs.ts';
import { picker } from './rows.ts';

const [HOUR, DAY] = [60, 24 * 60];
const LENGTHS = [
  [5, 15, 40],
  [2 * HOUR, DAY, 7 * DAY],
];

function wordMinutes(minutes: number): string {
  if (minutes < 2 * HOUR) return t('minutes', { count: minutes });
  return minutes < DAY
    ? t('hours', { count: Math.round(minutes / HOUR) })
    : t('days', { count: Math.round(minutes / DAY) });
}

/** Its mode, and how long it has left. */
export function contestLine({ mode: name }: Contest, leftMs: number): string {
  const mode = LISTINGS[name].title();
  return leftMs > 0
    ? t('contest.left', { mode, time: wordMinutes(Math.ceil(leftMs / 60_000)) })
    : t('contest.over', { mode });
}

export function askForContest(
  { nav, together: { online } }: OnlineNeeds,
  code: string,
  started: (club: Club) => void,
): void {
  const errands = new Errands(nav);
  const modes = CONTEST_MODES.filter(isOffered);
  const asked = { code, mode: modes[0] ?? CONTEST_MODES[0], minutes: 15 };
  const choose = (changes: Partial<typeof asked>): void => {
    Object.assign(asked, changes);
    nav.refresh();
  };
  const start = errands.action(() => online.call('startContest', asked), started);
  nav.open(() =>
    pageMenu({
      name: 'new-contest',
      title: t('contest.new'),
      back: nav.back,
      focus: 'start',
      body: [
        illustration(LISTINGS[asked.mode].picture, 120),
        remark(t('contest.about'), 30),
        picker(
          'mode',
          modes,
          asked.mode,
          (mode) => LISTINGS[mode].title(),
          (mode) => choose({ mode }),
        ),
        column(
          LENGTHS.map((lengths) =>
            picker('minutes', lengths, asked.minutes, wordMinutes, (minutes) => choose({ minutes })),
          ),
        ),
        mainButton({ name: 'start', label: t('contest.start'), action: start }),
      ],
      foot: notice(errands.news),
    }),
  );
}
