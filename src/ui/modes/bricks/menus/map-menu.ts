import { box } from '../../../../engine/render/box.ts';
import { LIBRARY_FORMAT, type ShelvedSet } from '../../../../entities/progress/library.ts';
import { starsOf } from '../../../../entities/progress/save.ts';
import { hasStars, MAX_STARS, openLevelCount } from '../../../../entities/progress/stars.ts';
import type { Navigation, Screen } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { shorten } from '../../../text/format.ts';
import { t } from '../../../text/levels.ts';
import { button, centred, label, type Button, type Menu } from '../../../widgets/menu/menu.ts';
import { backButton, heading, notice, saveProblem } from '../../../widgets/widgets.ts';
import { firstWithoutStars, type Playlist } from '../playlist.ts';
import { levelTile } from './level-tile.ts';
import { Pager } from '../../../widgets/pager.ts';
import type { Level } from '../../../../entities/bricks/levels/level.ts';

const COLUMNS = 4;
/** Two rows above the fold and one below. */
const ROW_TOPS = [164, 322, 482];
const PER_PAGE = COLUMNS * ROW_TOPS.length;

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
  const pager = new Pager(
    nav.refresh,
    Math.floor((index ?? Math.max(0, firstWithoutStars(playlist, save.value))) / PER_PAGE),
  );
  const menu = (): Menu => {
    const title = set ? shorten(set.name || t('untitled'), 60) : t('map.campaign');
    const stars = starKeys.map((key) => starsOf(save.value, key));
    const open = set ? levels.length : openLevelCount(stars);
    const next = firstWithoutStars(playlist, save.value);
    const arrows = pager.widgets(656, Math.ceil(levels.length / PER_PAGE));
    const first = pager.page * PER_PAGE;
    const tiles = levels.slice(first, first + PER_PAGE).flatMap((level, slot) => {
      const index = first + slot;
      const place = box(10 + (slot % COLUMNS) * 131, ROW_TOPS[Math.floor(slot / COLUMNS)] ?? 0, 129, 154);
      const play = (): void => nav.go({ to: 'run', request: playlist.request(index) });
      const tile = { level, number: index + 1, stars: stars[index] ?? 0, isNext: index === next };
      return levelTile(place, { ...tile, play: index < open ? play : undefined });
    });
    const won = stars.reduce((total, count) => total + count, 0);
    const most = levels.filter(hasStars).length * MAX_STARS;
    return {
      name: 'map',
      title,
      veiled: 'opaque',
      focus: `level-${next + 1}`,
      back: nav.back,
      widgets: [
        ...heading(10, shorten(title, 22), 'pink'),
        label(centred(108, 500, 44), t('map.stars', { won, most }), 30, { colour: 'faded' }),
        ...tiles,
        ...arrows,
        ...(set ? editButton(nav, levels) : workshopButtons(nav)),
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

/** A file of one level, such as one that the editor exported, opens there as a copy. */
function editButton(nav: Navigation, [level, ...others]: readonly Level[]): Button[] {
  if (!level || others.length > 0) return [];
  const action = (): void => nav.go({ to: 'editor', start: { level } });
  return [button(centred(670, 216, 80), { name: 'edit', label: t('card.edit'), colour: 'orange', action })];
}
