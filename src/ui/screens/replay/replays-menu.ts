import { pickFile } from '../../../engine/host/files.ts';
import { REPLAYS_FORMAT, type ReplayShelf } from '../../../entities/progress/replays.ts';
import { scoreTable, scoreTables, type ScoreTable } from '../../modes/catalog.ts';
import type { Navigation, Opening } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import { formatNumber } from '../../text/format.ts';
import { t } from '../../text/replays.ts';
import { button, buttonRow } from '../../widgets/buttons.ts';
import { cells, column, gap, high, padded, picture, row, type Block } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { Pager } from '../../widgets/pager.ts';
import { entry, LEFT, notice, pageMenu, pasteChoice, saveProblem } from '../../widgets/widgets.ts';

const ROWS_A_PAGE = 5;

export function openReplays({
  nav,
  save,
  stores,
  preferences,
}: Needs<'nav' | 'save' | 'stores' | 'preferences'>): Opening {
  const shelf = stores.of(REPLAYS_FORMAT);
  const pager = new Pager(nav.refresh);
  const open = (): void => pickFile((file) => nav.go({ to: 'file', file, expected: 'replay' }));
  const menu = (): Menu => {
    const { isSlow } = preferences.value;
    const tables = scoreTables(isSlow, shelf.value.runs);
    const empty = tables.filter(({ table }) => !(table in shelf.value.runs));
    // An empty table is listed only where it pushes no run onto a second page.
    const spared = empty.slice(Math.max(0, ROWS_A_PAGE - (tables.length - empty.length)));
    const rows = tables.filter((table) => !spared.includes(table));
    const { shown, arrows } = pager.open(rows.length, ROWS_A_PAGE);
    return pageMenu({
      name: 'replays',
      title: t('shelf.title'),
      colour: 'violet',
      back: nav.back,
      body: shown.map((index) => shelfRow(nav, shelf.value, rows[index] as ScoreTable, isSlow)),
      foot: [
        arrows,
        buttonRow(76, [
          { name: 'open-file', label: t('shelf.open'), colour: 'blue', action: open },
          pasteChoice(nav),
        ]),
        notice(saveProblem(shelf, save)),
      ],
    });
  };
  return () => ({ menu });
}

function shelfRow(nav: Navigation, shelf: ReplayShelf, page: ScoreTable, playsSlow: boolean): Block {
  const { table, isSlow } = page;
  // A mode's name is that of its table for the next run.
  const name = table === scoreTable(page.name, playsSlow).table ? page.name : `table-${table}`;
  const runs = shelf.runs[table];
  if (!runs) return high(104, entry(page.picture, page.title, t('shelf.empty')));
  const buttons = (['best', 'last'] as const).map((which) =>
    button(
      {
        name: `${name}-${which}`,
        label: t(`shelf.${which}`, { score: formatNumber(runs[which].score) }),
        colour: which === 'best' ? 'yellow' : 'white',
        action: () => nav.go({ to: 'challenge', replay: { text: runs[which].text, isSlow }, isOwn: true }),
      },
      72,
      30,
    ),
  );
  return padded(
    [12, 0, 0],
    row(picture(page.picture, 72), gap(14), column(label(page.title, 33, LEFT), cells(buttons))),
  );
}
