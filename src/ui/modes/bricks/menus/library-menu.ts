import { BIN } from '../../../../../assets/art/bin.ts';
import { pickFile } from '../../../../engine/host/files.ts';
import { box } from '../../../../engine/render/box.ts';
import { withoutSet, type ShelvedSet } from '../../../../entities/progress/library.ts';
import type { App } from '../../../shell/app.ts';
import { explain } from '../../../text/explain.ts';
import { countOf, shorten } from '../../../text/format.ts';
import { openFile } from '../../../shell/open.ts';
import { library, libraryProblem } from '../library.ts';
import { playlistOf } from '../playlist.ts';
import { button, centred, label, type Menu, type Widget } from '../../../widgets/menu/menu.ts';
import { messageMenu } from '../../../widgets/message-menu.ts';
import { backButton, heading, notice, pager } from '../../../widgets/widgets.ts';
import { showMap } from './map-menu.ts';
import { showLevelCard } from './level-card-menu.ts';

const ROW_TOPS = [130, 214, 298, 382, 484, 568];
const EMPTY =
  'Sets that you open and levels that you make are kept here. Inkhop reads its own files and LBreakout2 sets.';

export function showLibrary(app: App): void {
  let page = 0;
  const turnTo = (next: number): void => {
    page = next;
    app.menus.refresh();
  };
  app.showMenu(() => libraryMenu(app, page, turnTo), 'bricks');
}

export function showSet(app: App, set: ShelvedSet): void {
  const back = (): void => showLibrary(app);
  try {
    const playlist = playlistOf(set);
    const [level] = playlist.levels;
    if (set.isOwn && level) showLevelCard(app, { level, id: set.id, back });
    else showMap(app, playlist);
  } catch (error) {
    app.menus.open(() =>
      messageMenu({ title: "Can't open it", subject: set.name, lines: [explain(error)], back }),
    );
  }
}

function libraryMenu(app: App, page: number, turnTo: (page: number) => void): Menu {
  const { sets } = library.value;
  const back = (): void => showMap(app);
  const open = (): void => pickFile((file) => void openFile(app, file));
  return {
    name: 'library',
    title: 'Library',
    veiled: 'opaque',
    back,
    widgets: [
      ...heading(10, 'Library', 'blue'),
      button(centred(740, 340, 84), {
        name: 'open-file',
        label: 'Open a file',
        colour: 'green',
        action: open,
      }),
      ...(app.input.device === 'touch'
        ? []
        : [label(centred(822, 500, 34), 'or drop one on the page', 26, { colour: 'faded' })]),
      ...ROW_TOPS.flatMap((y, row) => setRow(app, y, sets, page * ROW_TOPS.length + row)),
      ...(sets.length === 0 ? [label(centred(220, 420, 220), EMPTY, 34, { colour: 'faded' })] : []),
      ...pager(656, page, Math.ceil(sets.length / ROW_TOPS.length), turnTo),
      backButton(back),
      ...notice(app, libraryProblem()),
    ],
  };
}

function setRow(app: App, y: number, sets: readonly ShelvedSet[], index: number): Widget[] {
  const set = sets[index];
  if (!set) return [];
  const name = shorten(set.name || 'Untitled', 20);
  return [
    button(box(20, y, 420, 80), {
      name: `set-${index + 1}`,
      label: `${name} · ${set.isOwn ? 'yours' : countOf(set.levelCount, 'level')}`,
      colour: set.isOwn ? 'orange' : 'white',
      action: () => showSet(app, set),
    }),
    button(box(444, y, 80, 80), {
      name: `remove-${index + 1}`,
      label: `Remove ${name}`,
      icon: BIN,
      action: () => confirmRemoval(app, set),
    }),
  ];
}

function confirmRemoval(app: App, set: ShelvedSet): void {
  const back = (): void => showLibrary(app);
  const action = (): void => {
    library.update((sets) => withoutSet(sets, set.id));
    back();
  };
  const lines = [
    set.isOwn
      ? 'This is your own level. Unless you have exported it, it will be gone for good.'
      : 'Its file is not touched, and its stars come back if you open it again.',
  ];
  const offer = { name: 'remove', label: 'Remove', action };
  app.menus.open(() => ({
    ...messageMenu({ title: 'Remove it?', subject: set.name, lines, offer, back }),
    focus: 'back',
  }));
}
