import type { Level } from '../../entities/bricks/levels/level.ts';
import { LIBRARY_FORMAT } from '../../entities/progress/library.ts';
import { Covers, readableLevels } from '../modes/bricks/library.ts';
import { CAMPAIGN_PLAYLIST } from '../modes/bricks/playlist.ts';
import { gap } from '../widgets/layout/blocks.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import { Pager } from '../widgets/pager.ts';
import { remark } from '../widgets/widgets.ts';
import type { Editor } from './context.ts';
import { levelTiles, numbered, type LevelTile } from './level-tiles.ts';
import { editorPage } from './page.ts';
import { t } from './text.ts';

/** Lets the player choose the campaign or an entry of the library, and then a level of it. */
export function openBorrowMenu({ nav, stores }: Editor, borrow: (level: Level) => void): void {
  const { sets } = stores.of(LIBRARY_FORMAT).value;
  const covers = new Covers();
  const pager = new Pager(nav.refresh);
  let source: readonly Level[] | undefined;

  const show = (levels?: readonly Level[]): void => {
    source = levels;
    pager.page = 0;
    nav.refresh();
  };
  const take = (level: Level | undefined): void => {
    nav.back();
    if (level) borrow(level);
  };
  const sourceTile = (index: number): LevelTile => {
    const set = sets[index - 1];
    const { levels } = CAMPAIGN_PLAYLIST;
    if (!set) return { level: levels[0], caption: t('borrow.campaign'), action: () => show(levels) };
    const level = covers.of(set);
    return {
      level,
      caption: set.name,
      action: () => (set.levelCount > 1 ? show(readableLevels(set)) : take(level)),
    };
  };
  const levelTile = (index: number): LevelTile => {
    const level = source?.[index];
    return { level, caption: numbered(level, index), action: () => take(level) };
  };
  nav.open((): Menu => {
    const { tiles, arrows } = source
      ? levelTiles(pager, source.length, levelTile)
      : levelTiles(pager, sets.length + 1, sourceTile);
    const body = [remark(t(source ? 'borrow.level' : 'borrow.source')), tiles];
    return editorPage(
      source ? 'borrow-level' : 'borrow',
      t('set.borrow'),
      source ? () => show() : nav.back,
      body,
      [arrows, gap(120)],
    );
  });
}
