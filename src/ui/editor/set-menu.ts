import { TOOL_ICONS } from '../../../assets/art/editor-tools.ts';
import { EDITOR_ICONS } from '../../../assets/art/editor.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import {
  isBlank,
  MAX_DRAFT_LEVELS,
  withAdded,
  withLevel,
  withOpenMoved,
  withoutOpen,
  type DraftSet,
} from '../../entities/bricks/editor/draft-set.ts';
import type { Level } from '../../entities/bricks/levels/level.ts';
import { field } from '../widgets/buttons.ts';
import { gap, grid, high } from '../widgets/layout/blocks.ts';
import { label } from '../widgets/layout/label.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import { Pager } from '../widgets/pager.ts';
import { remark } from '../widgets/widgets.ts';
import { NO_LENS } from './board.ts';
import { openBorrowMenu } from './borrow-menu.ts';
import type { Editor } from './context.ts';
import { levelTiles, numbered, TILES_A_PAGE } from './level-tiles.ts';
import { editorPage } from './page.ts';
import { t } from './text.ts';
import { keyButton, type Key } from './tiles.ts';

const KEYS_ACROSS = 4;
const MAX_LETTERS = 40;

/** The levels of the draft, and the keys that add, remove and order them. */
export function openSetMenu(editor: Editor): void {
  const { nav, workshop, resume } = editor;
  const pageOfOpen = (): number => Math.floor(workshop.draft.set.index / TILES_A_PAGE);
  const pager = new Pager(nav.refresh, pageOfOpen());
  const settle = (): void => {
    workshop.tools.lens = NO_LENS;
    workshop.keep();
    pager.page = pageOfOpen();
    nav.refresh();
  };
  const arrange = (change: (set: DraftSet) => DraftSet): void => {
    if (change(workshop.draft.set).levels.length > MAX_DRAFT_LEVELS) {
      workshop.news = { text: t('set.full', { most: MAX_DRAFT_LEVELS }), isProblem: true };
      nav.refresh();
      return;
    }
    workshop.draft.arrange(change);
    settle();
  };
  // A borrowed level takes the place of an empty one.
  const borrow = (level: Level): void =>
    arrange((set) => (isBlank(workshop.draft.level) ? withLevel : withAdded)(set, level));

  const keys = (): Key[] => {
    const { draft, newLevel } = workshop;
    const { levels, index } = draft.set;
    const key = (name: SetKey, picture: Drawing, action: () => void, isDimmed = false): Key => ({
      name,
      caption: t(`set.${name}`),
      picture,
      action,
      isDimmed,
    });
    const by = (change: (set: DraftSet) => DraftSet) => (): void => arrange(change);
    const undo = (): void => {
      workshop.travel('undo');
      settle();
    };
    return [
      key(
        'add',
        EDITOR_ICONS.new,
        by((set) => withAdded(set, newLevel)),
      ),
      key(
        'copy',
        TOOL_ICONS.copy,
        by((set) => withAdded(set, draft.level)),
      ),
      key('borrow', EDITOR_ICONS.save, () => openBorrowMenu(editor, borrow)),
      key('remove', EDITOR_ICONS.clear, by(withoutOpen), levels.length === 1),
      key(
        'earlier',
        TOOL_ICONS.earlier,
        by((set) => withOpenMoved(set, -1)),
        index === 0,
      ),
      key(
        'later',
        TOOL_ICONS.later,
        by((set) => withOpenMoved(set, 1)),
        index === levels.length - 1,
      ),
      key('undo', EDITOR_ICONS.undo, undo, !draft.canUndo),
      { ...key('done', TOOL_ICONS.paint, resume), colour: 'green' },
    ];
  };

  nav.open((): Menu => {
    const { draft, set, news } = workshop;
    const rename = (name: string): void => {
      draft.arrange((old) => ({ ...old, name }), 'set');
      workshop.keep();
    };
    const { tiles, arrows } = levelTiles(pager, set.levels.length, (index) => ({
      level: set.levels[index],
      caption: numbered(draft.set.levels[index], index),
      isOpen: index === set.index,
      action() {
        draft.turnTo(index);
        settle();
        if (index === set.index) resume();
      },
    }));
    const name = { name: 'set-name', label: t('set.name'), value: draft.set.name, maxLength: MAX_LETTERS };
    const body = [set.levels.length > 1 ? field({ ...name, change: rename }) : remark(t('set.help')), tiles];
    return editorPage('set', t('set.title'), resume, body, [
      arrows,
      gap(12),
      news?.isProblem && label(news.text, 26, { colour: 'red' }),
      grid(KEYS_ACROSS, keys().map(keyButton)).map((line) => high(92, line)),
    ]);
  });
}

type SetKey = 'add' | 'copy' | 'borrow' | 'remove' | 'earlier' | 'later' | 'undo' | 'done';
