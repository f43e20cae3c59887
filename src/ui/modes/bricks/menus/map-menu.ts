import { box } from '../../../../engine/render/box.ts';
import type { Level } from '../../../../entities/bricks/levels/level.ts';
import { starsOf } from '../../../../entities/progress/save.ts';
import { MAX_STARS, openLevelCount } from '../../../../entities/progress/stars.ts';
import type { App } from '../../../shell/app.ts';
import { shorten } from '../../../text/format.ts';
import { libraryProblem } from '../library.ts';
import { playLevel } from '../play-level.ts';
import { CAMPAIGN_PLAYLIST, type Playlist } from '../playlist.ts';
import { button, centred, label, type Button, type Menu } from '../../../widgets/menu/menu.ts';
import { backButton, heading, notice, pager, type Exit } from '../../../widgets/widgets.ts';
import { levelTile } from './level-tile.ts';
import { showLibrary } from './library-menu.ts';

const COLUMNS = 4;
/** Two rows above the fold and one below. */
const ROW_TOPS = [164, 322, 482];
const PER_PAGE = COLUMNS * ROW_TOPS.length;

/** Opens at the page of level `index`, or of the first level without a star. */
export function showMap(app: App, playlist = CAMPAIGN_PLAYLIST, index?: number): void {
  const firstOpen = playlist.starKeys.findIndex((key) => starsOf(app.save.value, key) === 0);
  let page = Math.floor((index ?? Math.max(0, firstOpen)) / PER_PAGE);
  const turnTo = (next: number): void => {
    page = next;
    app.menus.refresh();
  };
  app.showMenu(() => mapMenu(app, playlist, page, turnTo), 'bricks');
}

export const exitToMap =
  (app: App, playlist: Playlist) =>
  (index: number): Exit => ({ label: 'Levels', action: () => showMap(app, playlist, index) });

export const editLevel = (app: App, start?: { level: Level; id?: string }): void =>
  void app.load(import('../../../editor/editor.ts'), ({ openEditor }) => openEditor(app, start));

function mapMenu(app: App, playlist: Playlist, page: number, turnTo: (page: number) => void): Menu {
  const { levels, starKeys } = playlist;
  const isCampaign = playlist === CAMPAIGN_PLAYLIST;
  const stars = starKeys.map((key) => starsOf(app.save.value, key));
  const open = isCampaign ? openLevelCount(stars) : levels.length;
  const next = stars.indexOf(0);
  const back = (): void => (isCampaign ? app.showStart() : showLibrary(app));

  const tiles = levels.slice(page * PER_PAGE, (page + 1) * PER_PAGE).flatMap((level, slot) => {
    const index = page * PER_PAGE + slot;
    const place = box(10 + (slot % COLUMNS) * 131, ROW_TOPS[Math.floor(slot / COLUMNS)] ?? 0, 129, 154);
    const play = (): void => void playLevel(app, { playlist, index, exitFrom: exitToMap(app, playlist) });
    const tile = { level, number: index + 1, stars: stars[index] ?? 0, isNext: index === next };
    return levelTile(place, { ...tile, play: index < open ? play : undefined });
  });
  const won = stars.reduce((total, count) => total + count, 0);
  return {
    name: 'map',
    title: playlist.name,
    veiled: 'opaque',
    focus: `level-${next + 1}`,
    back,
    widgets: [
      ...heading(10, shorten(playlist.name || 'Untitled', 22), 'pink'),
      label(centred(108, 500, 44), `${won} of ${levels.length * MAX_STARS} stars`, 30, { colour: 'faded' }),
      ...tiles,
      ...pager(656, page, Math.ceil(levels.length / PER_PAGE), turnTo),
      ...(isCampaign ? workshopButtons(app) : []),
      backButton(back),
      ...notice(app, isCampaign ? undefined : libraryProblem()),
    ],
  };
}

const workshopButtons = (app: App): Button[] => [
  button(box(36, 756, 228, 88), {
    name: 'library',
    label: 'More levels',
    colour: 'blue',
    action: () => showLibrary(app),
  }),
  button(box(276, 756, 228, 88), {
    name: 'editor',
    label: 'Make a level',
    colour: 'orange',
    action: () => editLevel(app),
  }),
];
