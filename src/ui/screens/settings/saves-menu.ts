import { cardArt } from '../../../../assets/art/interface.ts';
import { offerFile, pickFile } from '../../../engine/host/files.ts';
import { grow } from '../../../engine/render/box.ts';
import { backupFileName, writeBackup } from '../../../entities/progress/backup/backup-file.ts';
import type { Opening } from '../../shell/navigation.ts';
import { button, centred, label, picture, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { messageMenu } from '../../widgets/message-menu.ts';
import { backButton, buttonRow, heading } from '../../widgets/widgets.ts';
import { contentsCard } from './saves/contents-card.ts';
import { openBackup, type SavesNeeds } from './saves/import-menu.ts';
import { showRepair } from './saves/repair-menu.ts';
import { exportable, heldParts, partsWith, troubles } from './saves/stores.ts';
import { t } from './saves/text.ts';

const REMARK = centred(628, 500, 180);

export { openBackup };

export const openSaves =
  (needs: SavesNeeds): Opening =>
  () => ({ menu: () => savesMenu(needs) });

function savesMenu(needs: SavesNeeds): Menu {
  const { nav, stores } = needs;
  const { back } = nav;
  const pick = (): void => pickFile((file) => nav.go({ to: 'file', file, expected: 'backup' }));
  const unsaved = troubles(stores);
  const repairs = partsWith(stores, 'damaged')
    .slice(0, 1)
    .map((name) =>
      button(centred(824, 460, 84), {
        name: 'repair',
        label: t(`part.${name}.repair`),
        colour: 'orange',
        action: () => showRepair(needs, name),
      }),
    );
  return {
    name: 'saves',
    title: t('title'),
    veiled: 'opaque',
    back,
    widgets: [
      ...heading(14, t('title'), 'blue'),
      ...contentsCard(t('device'), heldParts(stores)),
      ...buttonRow(510, 100, [
        { name: 'export', label: t('export'), colour: 'green', action: () => void exportBackup(needs) },
        { name: 'import', label: t('import'), action: pick },
      ]),
      ...(unsaved
        ? warning(t('not-saved', { troubles: unsaved }))
        : [label(REMARK, t('advice'), 28, { colour: 'faded' })]),
      ...repairs,
      backButton(back),
    ],
  };
}

const warning = (text: string): Widget[] => [
  picture(REMARK, cardArt(REMARK.width, REMARK.height, 'yellow')),
  label(grow(REMARK, -20), text, 26),
];

async function exportBackup(needs: SavesNeeds): Promise<void> {
  const { nav, stores, environment } = needs;
  const backup = { exportedAt: environment.now(), stores: exportable(needs) };
  const subject = backupFileName(backup);
  if (!(await offerFile(subject, writeBackup(backup)))) return;
  const leftOut = troubles(stores, ['damaged', 'newer']);
  // A page is never told whether a download arrived.
  const outcome = leftOut
    ? {
        title: t('partly.title'),
        lines: [t('partly.note', { troubles: leftOut })],
      }
    : {
        title: t('exported.title'),
        lines: [t('exported.note')],
      };
  nav.open(() => messageMenu({ ...outcome, subject, back: nav.back }));
}
