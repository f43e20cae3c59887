import { offerFile, pickFile } from '../../../engine/host/files.ts';
import { backupFileName, writeBackup } from '../../../entities/progress/backup/backup-file.ts';
import type { Opening } from '../../shell/navigation.ts';
import { button, buttonRow } from '../../widgets/buttons.ts';
import { wide } from '../../widgets/layout/blocks.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { messageMenu } from '../../widgets/message-menu.ts';
import { notice, pageMenu, remark } from '../../widgets/widgets.ts';
import { contentsCard } from './saves/contents-card.ts';
import { openBackup, type SavesNeeds } from './saves/import-menu.ts';
import { showRepair } from './saves/repair-menu.ts';
import { exportable, heldParts, partsWith, troubles } from './saves/stores.ts';
import { t } from './saves/text.ts';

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
      wide(
        460,
        button({
          name: 'repair',
          label: t(`part.${name}.repair`),
          colour: 'orange',
          action: () => showRepair(needs, name),
        }),
      ),
    );
  return pageMenu({
    name: 'saves',
    title: t('title'),
    colour: 'blue',
    back,
    body: [
      contentsCard(t('device'), heldParts(stores)),
      buttonRow(100, [
        { name: 'export', label: t('export'), colour: 'green', action: () => void exportBackup(needs) },
        { name: 'import', label: t('import'), action: pick },
      ]),
      unsaved ? notice(t('not-saved', { troubles: unsaved })) : remark(t('advice')),
      repairs,
    ],
  });
}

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
