import { pickFile } from '../../../engine/host/files.ts';
import { box } from '../../../engine/render/box.ts';
import { REPLAYS_FORMAT, type ReplayShelf } from '../../../entities/progress/replays.ts';
import type { Navigation, Opening } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import { formatNumber } from '../../text/format.ts';
import { t } from '../../text/replays.ts';
import { button, label, picture, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { backButton, buttonRow, heading, notice, pasteChoice, saveProblem } from '../../widgets/widgets.ts';
import { Pager } from '../../widgets/pager.ts';
import { scoreTable, scoreTables, type ScoreTable } from '../../modes/catalog.ts';

/** Three rows above the fold and two below. */
const ROW_TOPS = [118, 238, 358, 482, 602];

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
    const spared = empty.slice(Math.max(0, ROW_TOPS.length - (tables.length - empty.length)));
    const rows = tables.filter((table) => !spared.includes(table));
    const arrows = pager.widgets(718, Math.ceil(rows.length / ROW_TOPS.length));
    const shown = rows.slice(pager.page * ROW_TOPS.length);
    return {
      name: 'replays',
      title: t('shelf.title'),
      veiled: 'opaque',
      back: nav.back,
      widgets: [
        ...heading(20, t('shelf.title'), 'violet'),
        ...ROW_TOPS.flatMap((y, index) =>
          shown[index] ? shelfRow(nav, shelf.value, shown[index], y, isSlow) : [],
        ),
        ...arrows,
        ...buttonRow(arrows.length > 0 ? 790 : 756, 72, [
          { name: 'open-file', label: t('shelf.open'), colour: 'blue', action: open },
          pasteChoice(nav),
        ]),
        backButton(nav.back),
        ...notice(saveProblem(shelf, save)),
      ],
    };
  };
  return () => ({ menu });
}

function shelfRow(
  nav: Navigation,
  shelf: ReplayShelf,
  page: ScoreTable,
  y: number,
  playsSlow: boolean,
): Widget[] {
  const { table, isSlow } = page;
  // A mode's name is that of its table for the next run.
  const name = table === scoreTable(page.name, playsSlow).table ? page.name : `table-${table}`;
  const runs = shelf.runs[table];
  const title = [
    picture(box(22, y + 30, 72, 72), page.picture),
    label(box(110, y - 4, 400, 48), page.title, 34, { align: 'left' }),
  ];
  if (!runs)
    return [
      ...title,
      label(box(110, y + 42, 400, 60), t('shelf.empty'), 28, { colour: 'faded', align: 'left' }),
    ];
  const buttons = (['best', 'last'] as const).map((which, column) =>
    button(box(104 + column * 210, y + 42, 204, 72), {
      name: `${name}-${which}`,
      label: t(`shelf.${which}`, { score: formatNumber(runs[which].score) }),
      colour: which === 'best' ? 'yellow' : 'white',
      action: () => nav.go({ to: 'challenge', replay: { text: runs[which].text, isSlow }, isOwn: true }),
    }),
  );
  return [...title, ...buttons];
}
