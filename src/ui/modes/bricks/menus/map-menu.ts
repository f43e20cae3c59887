import { box } from '../../../../engine/render/box.ts';
import { LIBRARY_FORMAT, type ShelvedSet } from '../../../../entities/progress/library.ts';
import { starsOf } from '../../../../entities/progress/save.ts';
import { hasStars, MAX_STARS } from '../../../../entities/progress/stars.ts';
import type { Navigation, Screen } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { shorten } from '../../../text/format.ts';
import { t } from '../../../text/levels.ts';
import { button, centred, label, type Button, type Menu } from '../../../widgets/menu/menu.ts';
import { backButton, heading, notice, saveProblem } from '../../../widgets/widgets.ts';
import { booksIn, isSecondBookNew, type Book } from '../books.ts';
import { firstWithoutStars, type Playlist } from '../playlist.ts';
import { t as bricks } from '../text.ts';
import { levelTile } from './level-tile.ts';
import { BOOK_PAGES, chapterBanner, plainPages, type MapPage } from './map-pages.ts';
import { Pager } from '../../../widgets/pager.ts';
import type { Level } from '../../../../entities/bricks/levels/level.ts';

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
    const arrows = pager.widgets(656, pages.length);
    const { first, tiles: places, chapter } = pages[pager.page] as MapPage;
    const book = books[chapter ? 1 : 0];
    const next = nextIn(book);
    const tiles = places.flatMap((place, slot) => {
      const index = first + slot;
      const play = (): void => nav.go({ to: 'run', request: playlist.request(index) });
      const isOpen = index < book.first + book.open;
      const tile = { level: levels[index] as Level, number: index + 1, stars: stars[index] ?? 0 };
      return levelTile(place, { ...tile, isNext: isOpen && index === next, play: isOpen ? play : undefined });
    });
    const tabs = books.map((tab, at) =>
      button(box(10 + at * 390, 94, 130, 68), {
        name: `book-${at + 1}`,
        label: bricks('book', { number: at + 1 }),
        colour: tab === book ? 'pink' : at > 0 && isSecondBookNew(save.value) ? 'yellow' : 'white',
        action: () => turnTo(tab),
      }),
    );
    const lock = book.levelsOwed > 0 ? bricks('book.locked', { count: book.levelsOwed }) : undefined;
    const won = book.stars.reduce((total, count) => total + count, 0);
    const most = levels.slice(book.first, book.first + book.stars.length).filter(hasStars).length * MAX_STARS;
    return {
      name: 'map',
      title,
      veiled: 'opaque',
      focus: `level-${(next ?? -1) + 1}`,
      back: nav.back,
      widgets: [
        ...heading(10, shorten(title, 22), 'pink'),
        label(centred(108, set ? 500 : 256, 44), t('map.stars', { won, most }), 30, { colour: 'faded' }),
        ...(set ? [] : tabs),
        ...(chapter ? chapterBanner(chapter, lock) : []),
        ...tiles,
        ...arrows,
        ...(set ? [editButton(nav, set, levels)] : workshopButtons(nav)),
        backButton(nav.back),
        ...notice(set ? saveProblem(stores.of(LIBRARY_FORMAT), save) : saveProblem(save)),
      ],
    };
  };
  return { menu };
}

const workshopButtons = (nav: Navigation): Button[] => [
  button(box(36, 756, 228, 88), {
    name: 'library',
    label: t('map.library'),
    colour: 'blue',
    action: () => nav.go({ to: 'library' }),
  }),
  button(box(276, 756, 228, 88), {
    name: 'editor',
    label: t('map.editor'),
    colour: 'orange',
    action: () => nav.go({ to: 'editor' }),
  }),
];

/** A set opens in the editor as a copy, unless it was made there. That takes this screen's place, which it would outdate. */
function editButton(nav: Navigation, { id, name, isOwn }: ShelvedSet, levels: readonly Level[]): Button {
  const start = { levels, name: levels.length > 1 ? name : '' };
  const action = (): void =>
    isOwn ? nav.replace({ to: 'editor', start: { ...start, id } }) : nav.go({ to: 'editor', start });
  return button(box(446, 22, 86, 72), { name: 'edit', label: t('card.edit'), colour: 'orange', action });
}
