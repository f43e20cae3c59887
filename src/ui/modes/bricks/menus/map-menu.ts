import type { Level } from '../../../../entities/bricks/levels/level.ts';
import { LIBRARY_FORMAT, type ShelvedSet } from '../../../../entities/progress/library.ts';
import { starsOf } from '../../../../entities/progress/save.ts';
import { hasStars, MAX_STARS } from '../../../../entities/progress/stars.ts';
import type { Navigation, Screen } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { shorten } from '../../../text/format.ts';
import { t } from '../../../text/levels.ts';
import { button, buttonRow } from '../../../widgets/buttons.ts';
import { gap, grid, row, spring, wide, type Block, type Content } from '../../../widgets/layout/blocks.ts';
import type { Menu } from '../../../widgets/menu/menu.ts';
import { Pager } from '../../../widgets/pager.ts';
import { notice, pageMenu, remark, saveProblem } from '../../../widgets/widgets.ts';
import { booksIn, isSecondBookNew, type Book } from '../books.ts';
import { firstWithoutStars, type Playlist } from '../playlist.ts';
import { t as bricks } from '../text.ts';
import { levelTile } from './level-tile.ts';
import { BOOK_PAGES, chapterBanner, plainPages, type MapPage } from './map-pages.ts';

interface MapSetup {
  readonly playlist: Playlist;
  /** Missing for the campaign. */
  readonly set?: ShelvedSet;
  /** The level whose page to open at. The first without a star by default. */
  readonly index?: number;
}

export function mapScreen(
  { nav, save, stores }: Needs<'nav' | 'save' | 'stores'>,
  { playlist, set, index }: MapSetup,
): Screen {
  const { levels, starKeys } = playlist;
  const pages = set ? plainPages(levels.length) : BOOK_PAGES;
  const pageOf = (place: number): number =>
    Math.max(
      0,
      pages.findLastIndex(({ first }) => first <= place),
    );
  const pager = new Pager(nav.refresh, pageOf(index ?? firstWithoutStars(playlist, save.value)));
  const turnTo = (book: Book): void => {
    pager.page = pageOf(nextIn(book) ?? book.first);
    nav.refresh();
  };
  /** The place of the book's first level that has stars to win, and none won. */
  const nextIn = ({ first, stars }: Book): number | undefined => {
    const next = stars.findIndex((count, at) => count === 0 && hasStars(levels[first + at] as Level));
    return next < 0 ? undefined : first + next;
  };
  const menu = (): Menu => {
    const title = set ? shorten(set.name || t('untitled'), 60) : t('map.campaign');
    const stars = starKeys.map((key) => starsOf(save.value, key));
    const books = set ? [{ first: 0, stars, open: levels.length, levelsOwed: 0 }] : booksIn(save.value);
    const { arrows } = pager.open(pages.length, 1);
    const { first, count, columns, chapter } = pages[pager.page] as MapPage;
    const book = books[chapter ? 1 : 0];
    const next = nextIn(book);
    const tiles = Array.from({ length: count }, (_, slot) => {
      const index = first + slot;
      const play = (): void => nav.go({ to: 'run', request: playlist.request(index) });
      const isOpen = index < book.first + book.open;
      const tile = { level: levels[index] as Level, number: index + 1, stars: stars[index] ?? 0 };
      return levelTile({ ...tile, isNext: isOpen && index === next, play: isOpen ? play : undefined });
    });
    const tabs = books.map((tab, at) =>
      wide(
        130,
        button(
          {
            name: `book-${at + 1}`,
            label: bricks('book', { number: at + 1 }),
            colour: tab === book ? 'pink' : at > 0 && isSecondBookNew(save.value) ? 'yellow' : 'white',
            action: () => turnTo(tab),
          },
          68,
          30,
        ),
      ),
    );
    const lock = book.levelsOwed > 0 ? bricks('book.locked', { count: book.levelsOwed }) : undefined;
    const won = book.stars.reduce((total, count) => total + count, 0);
    const most = levels.slice(book.first, book.first + book.stars.length).filter(hasStars).length * MAX_STARS;
    const tally = remark(t('map.stars', { won, most }), 30);
    return pageMenu({
      name: 'map',
      title,
      heading: shorten(title, 22),
      colour: 'pink',
      corner: set && editButton(nav, set, levels),
      focus: `level-${(next ?? -1) + 1}`,
      back: nav.back,
      body: [
        set ? tally : row(tabs[0], spring, tally, spring, tabs[1]),
        [chapter && chapterBanner(chapter, lock), grid(columns, tiles)],
      ],
      foot: [
        arrows,
        !set && [gap(16), workshopButtons(nav)],
        notice(set ? saveProblem(stores.of(LIBRARY_FORMAT), save) : saveProblem(save)),
      ],
    });
  };
  return { menu };
}

const workshopButtons = (nav: Navigation): Content =>
  buttonRow(88, [
    { name: 'library', label: t('map.library'), colour: 'blue', action: () => nav.go({ to: 'library' }) },
    { name: 'editor', label: t('map.editor'), colour: 'orange', action: () => nav.go({ to: 'editor' }) },
  ]);

/** A set opens in the editor as a copy, unless it was made there. That takes this screen's place, which it would outdate. */
function editButton(nav: Navigation, { id, name, isOwn }: ShelvedSet, levels: readonly Level[]): Block {
  const start = { levels, name: levels.length > 1 ? name : '' };
  const action = (): void =>
    isOwn ? nav.replace({ to: 'editor', start: { ...start, id } }) : nav.go({ to: 'editor', start });
  return wide(86, button({ name: 'edit', label: t('card.edit'), colour: 'orange', action }, 68, 28));
}
