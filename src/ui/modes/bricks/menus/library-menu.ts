import { BIN } from '../../../../../assets/art/bin.ts';
import { buttonArt } from '../../../../../assets/art/interface.ts';
import { pickFile } from '../../../../engine/host/files.ts';
import { box } from '../../../../engine/render/box.ts';
import { LIBRARY_FORMAT, withoutSet, type ShelvedSet } from '../../../../entities/progress/library.ts';
import type { Screen } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { formatDay, shorten } from '../../../text/format.ts';
import { t } from '../../../text/levels.ts';
import { button, centred, label, picture, type Menu, type Widget } from '../../../widgets/menu/menu.ts';
import { messageMenu } from '../../../widgets/message-menu.ts';
import {
  backButton,
  buttonRow,
  heading,
  notice,
  pasteChoice,
  saveProblem,
} from '../../../widgets/widgets.ts';
import { Pager } from '../../../widgets/pager.ts';
import { Covers } from '../library.ts';
import { levelThumbnail } from '../views/thumbnail.ts';

const ROW_TOPS = [122, 240, 358, 484];
const ROW_HEIGHT = 114;

export function libraryScreen(needs: Needs<'nav' | 'save' | 'stores' | 'input'>): Screen {
  const { nav, save, input } = needs;
  const library = needs.stores.of(LIBRARY_FORMAT);
  const pager = new Pager(nav.refresh);
  const covers = new Covers();
  const open = (): void => pickFile((file) => nav.go({ to: 'file', file }));
  const menu = (): Menu => {
    const { sets } = library.value;
    const arrows = pager.widgets(630, Math.ceil(sets.length / ROW_TOPS.length));
    return {
      name: 'library',
      title: t('library.title'),
      veiled: 'opaque',
      back: nav.back,
      widgets: [
        ...heading(10, t('library.title'), 'blue'),
        ...buttonRow(740, 84, [
          { name: 'open-file', label: t('library.open'), colour: 'green', action: open },
          pasteChoice(nav),
        ]),
        ...(input.device === 'touch'
          ? []
          : [label(centred(822, 500, 34), t('library.drop'), 26, { colour: 'faded' })]),
        ...ROW_TOPS.flatMap((y, row) => setRow(needs, covers, y, sets, pager.page * ROW_TOPS.length + row)),
        ...(sets.length === 0
          ? [label(centred(220, 420, 220), t('library.empty'), 34, { colour: 'faded' })]
          : []),
        ...arrows,
        backButton(nav.back),
        ...notice(saveProblem(library, save)),
      ],
    };
  };
  return { menu };
}

function setRow(
  needs: Needs<'nav' | 'stores'>,
  covers: Covers,
  y: number,
  sets: readonly ShelvedSet[],
  index: number,
): Widget[] {
  const set = sets[index];
  if (!set) return [];
  const name = shorten(set.name || t('untitled'), 20);
  const place = box(20, y, 420, ROW_HEIGHT);
  const frame = box(36, y + 13, 104, 84);
  const cover = covers.of(set);
  const count = set.levelCount;
  const kind = t(set.isOwn ? 'library.own' : 'library.set', { count });
  const about = set.savedAt === undefined ? kind : t('library.dated', { kind, date: formatDay(set.savedAt) });
  return [
    button(place, {
      name: `set-${index + 1}`,
      label: t('library.entry', { name, about }),
      face: buttonArt(place.width, place.height, 'white'),
      action: () => needs.nav.go({ to: 'set', id: set.id }),
    }),
    ...(cover ? [picture(frame, levelThumbnail(cover, frame.width, frame.height))] : []),
    label(box(152, y + 14, 272, 48), name, 36, { align: 'left' }),
    label(box(152, y + 60, 272, 32), about, 24, { align: 'left', colour: 'faded' }),
    button(box(444, y + 16, 80, 80), {
      name: `remove-${index + 1}`,
      label: t('remove.named', { name }),
      icon: BIN,
      action: () => confirmRemoval(needs, set),
    }),
  ];
}

function confirmRemoval({ nav, stores }: Needs<'nav' | 'stores'>, set: ShelvedSet): void {
  const action = (): void => {
    stores.of(LIBRARY_FORMAT).update((library) => withoutSet(library, set.id));
    nav.back();
  };
  const lines = [t(set.isOwn ? 'remove.own' : 'remove.set')];
  const offer = { name: 'remove', label: t('remove.confirm'), action };
  nav.open(() =>
    messageMenu({ title: t('remove.title'), subject: set.name, lines, offer, isFinal: true, back: nav.back }),
  );
}
