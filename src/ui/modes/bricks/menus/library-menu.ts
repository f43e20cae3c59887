import { BIN } from '../../../../../assets/art/bin.ts';
import { pickFile } from '../../../../engine/host/files.ts';
import { LIBRARY_FORMAT, withoutSet, type ShelvedSet } from '../../../../entities/progress/library.ts';
import type { Screen } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { formatDay, shorten } from '../../../text/format.ts';
import { t } from '../../../text/levels.ts';
import { buttonRow, iconButton, tile } from '../../../widgets/buttons.ts';
import { column, gap, high, padded, row, wide, type Block } from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import type { Menu } from '../../../widgets/menu/menu.ts';
import { messageMenu } from '../../../widgets/message-menu.ts';
import { Pager } from '../../../widgets/pager.ts';
import {
  FADED_LEFT,
  LEFT,
  notice,
  pageMenu,
  pasteChoice,
  remark,
  saveProblem,
} from '../../../widgets/widgets.ts';
import { Covers } from '../library.ts';
import { levelPicture } from './level-picture.ts';

const ROWS_A_PAGE = 4;

export function libraryScreen(needs: Needs<'nav' | 'save' | 'stores' | 'input'>): Screen {
  const { nav, save, input } = needs;
  const library = needs.stores.of(LIBRARY_FORMAT);
  const pager = new Pager(nav.refresh);
  const covers = new Covers();
  const open = (): void => pickFile((file) => nav.go({ to: 'file', file }));
  const menu = (): Menu => {
    const { sets } = library.value;
    const { shown, arrows } = pager.open(sets.length, ROWS_A_PAGE);
    return pageMenu({
      name: 'library',
      title: t('library.title'),
      colour: 'blue',
      focus: 'open-file',
      back: nav.back,
      body: [
        shown.map((index) => setRow(needs, covers, sets[index] as ShelvedSet, index)),
        sets.length === 0 && high(320, remark(t('library.empty'), 34)),
      ],
      foot: [
        arrows,
        gap(24),
        buttonRow(84, [
          { name: 'open-file', label: t('library.open'), colour: 'green', action: open },
          pasteChoice(nav),
        ]),
        input.device !== 'touch' && remark(t('library.drop')),
        notice(saveProblem(library, save)) ?? gap(40),
      ],
    });
  };
  return { menu };
}

function setRow(needs: Needs<'nav' | 'stores'>, covers: Covers, set: ShelvedSet, index: number): Block {
  const name = shorten(set.name || t('untitled'), 20);
  const cover = covers.of(set);
  const count = set.levelCount;
  const kind = t(set.isOwn ? 'library.own' : 'library.set', { count });
  const about = set.savedAt === undefined ? kind : t('library.dated', { kind, date: formatDay(set.savedAt) });
  const action = (): void => needs.nav.go({ to: 'set', id: set.id });
  const face = row(
    gap(4),
    wide(104, padded([0, 5, 3], cover && levelPicture(cover, 76))),
    gap(12),
    column(label(name, 34, LEFT), label(about, 24, FADED_LEFT)),
  );
  return row(
    tile({ name: `set-${index + 1}`, label: t('library.entry', { name, about }), action }, 114, face),
    iconButton({
      name: `remove-${index + 1}`,
      label: t('remove.named', { name }),
      icon: BIN,
      action: () => confirmRemoval(needs, set),
    }),
  );
}

function confirmRemoval({ nav, stores }: Needs<'nav' | 'stores'>, set: ShelvedSet): void {
  const action = (): void => {
    stores.of(LIBRARY_FORMAT).update((library) => withoutSet(library, set.id));
    nav.back();
  };
  nav.open(() =>
    messageMenu({
      title: t('remove.title'),
      subject: set.name,
      lines: [t(set.isOwn ? 'remove.own' : 'remove.set')],
      offer: { name: 'remove', label: t('remove.confirm'), action },
      isFinal: true,
      back: nav.back,
    }),
  );
}
