import { readReplay } from '../../../engine/replay/replay-text.ts';
import type { Board, Entry } from '../../../entities/online/api.ts';
import { newestBoard, PERIODS, type Period } from '../../../entities/online/boards.ts';
import { DEFAULT_MODE, RANKED_NAMES, scoreTable, type ListingName } from '../../modes/catalog.ts';
import { tablePicker } from '../../screens/progress/table-picker.ts';
import type { Screen } from '../../shell/navigation.ts';
import { isOffered } from '../../shell/site.ts';
import { tile } from '../../widgets/buttons.ts';
import { spring, type Block, type Content } from '../../widgets/layout/blocks.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { Pager } from '../../widgets/pager.ts';
import { notice, pageMenu, remark } from '../../widgets/widgets.ts';
import { entriesOf } from '../rivals.ts';
import { nameOf, t } from '../text.ts';
import { Errands } from './errands.ts';
import type { OnlineNeeds } from './needs.ts';
import { Remote } from './remote.ts';
import { entryRow, picker } from './rows.ts';

const PER_PAGE = 6;
const POLL_MS = 15_000;

/** The server's boards, or those of a `club`. */
export function boardScreen(
  { nav, preferences, environment, together: { online } }: OnlineNeeds,
  club?: string,
): Screen {
  const names = RANKED_NAMES.filter(isOffered);
  const { isSlow } = preferences.value;
  let name = names[0] ?? DEFAULT_MODE;
  let period: Period = 'week';
  const [pager, errands] = [new Pager(nav.refresh), new Errands(nav)];
  const remote = new Remote(nav, () => {
    // The Daily goes by the player's own date.
    const choice = {
      board: newestBoard(name, isSlow),
      period,
      day: name === 'daily' ? environment.today() : undefined,
    };
    return club ? online.call('clubBoard', { ...choice, code: club }) : online.call('board', choice);
  });
  const turnTo = (nextName: ListingName, nextPeriod: Period): void => {
    [name, period, pager.page, errands.news] = [nextName, nextPeriod, 0, undefined];
    remote.reload();
  };

  const entryButton = (entry: Entry, index: number): Block => {
    const { place, score, run: id, name, isYou } = entry;
    const action = errands.action(
      async () => readReplay((await online.call('run', { id })).replay),
      (replay) => nav.go({ to: 'challenge', replay: isYou ? replay : { ...replay, name }, isOwn: isYou }),
    );
    const label = t('board.entry', { place, name: nameOf(entry), score });
    return tile(
      { name: `entry-${index + 1}`, label, colour: isYou ? 'yellow' : 'white', action },
      68,
      entryRow(entry),
    );
  };
  const list = (board: Board): Content[] => {
    const entries = entriesOf(board);
    if (entries.length === 0) return [spring, remark(t('board.empty'), 32), spring];
    const { shown, arrows } = pager.open(entries.length, PER_PAGE);
    return [...shown.map((index) => entryButton(entries[index] as Entry, index)), spring, arrows];
  };
  const standing = (board: Board): Content => {
    const place = entriesOf(board).find(({ isYou }) => isYou)?.place;
    return board.count > 0 && remark(place ? t('board.own', { place, count: board.count }) : t('board.hint'));
  };

  const modePicker = (): Block => {
    const shown = scoreTable(name, isSlow);
    const tables = names.map((other) => (other === name ? shown : scoreTable(other, isSlow)));
    return tablePicker(tables, shown, (next) => turnTo(next.name, next.name === 'daily' ? 'day' : period));
  };
  const menu = (): Menu =>
    pageMenu({
      name: 'boards',
      title: t('hub.boards'),
      back: nav.back,
      body: [
        modePicker(),
        picker(
          'period',
          PERIODS,
          period,
          (option) => t(`period.${option}`),
          (option) => turnTo(name, option),
        ),
        ...(remote.value ? list(remote.value) : [spring, remote.standIn, spring]),
      ],
      foot: notice(errands.news) ?? (remote.value && standing(remote.value)),
    });
  return remote.screen(menu, POLL_MS);
}
