import { cardArt } from '../../../../assets/art/interface.ts';
import { downloadText, pickFile } from '../../../engine/host/files.ts';
import { grow } from '../../../engine/render/box.ts';
import { backupFileName, writeBackup } from '../../../entities/progress/backup/backup-file.ts';
import type { App } from '../../shell/app.ts';
import { button, centred, label, picture, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { messageMenu } from '../../widgets/message-menu.ts';
import { backButton, buttonRow, heading } from '../../widgets/widgets.ts';
import { contentsCard } from './saves/contents-card.ts';
import { backupMenu } from './saves/import-menu.ts';
import { showRepair } from './saves/repair-menu.ts';
import { exportable, partsWith, troubles } from './saves/stores.ts';
import { t } from './saves/text.ts';

const REMARK = centred(628, 500, 180);

/** Opens over whatever scene is on show, so a paused run outlasts an export or an import. */
export function showSaves(app: App, back: () => void): void {
  app.menus.open(() => savesMenu(app, back));
}

export async function openDroppedBackup(app: App, file: File): Promise<void> {
  const menu = await backupMenu(app, file, () => app.showStart());
  app.showMenu(() => menu);
}

function savesMenu(app: App, back: () => void): Menu {
  const reopen = (): void => showSaves(app, back);
  const offerImport = async (file: File): Promise<void> => {
    const menu = await backupMenu(app, file, reopen);
    app.menus.open(() => menu);
  };
  const unsaved = troubles(app);
  const repairs = partsWith(app, 'damaged')
    .slice(0, 1)
    .map((name) =>
      button(centred(824, 460, 84), {
        name: 'repair',
        label: t(`part.${name}.repair`),
        colour: 'orange',
        action: () => showRepair(app, name, reopen),
      }),
    );
  return {
    name: 'saves',
    title: t('title'),
    veiled: 'opaque',
    back,
    widgets: [
      ...heading(14, t('title'), 'blue'),
      ...contentsCard(t('device'), exportable(app)),
      ...buttonRow(510, 100, [
        { name: 'export', label: t('export'), colour: 'green', action: () => exportBackup(app, reopen) },
        { name: 'import', label: t('import'), action: () => pickFile((file) => void offerImport(file)) },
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

function exportBackup(app: App, back: () => void): void {
  const backup = { exportedAt: Date.now(), stores: exportable(app) };
  const subject = backupFileName(backup);
  downloadText(subject, writeBackup(backup));
  const leftOut = troubles(app, ['damaged', 'newer']);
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
  app.menus.open(() => messageMenu({ ...outcome, subject, back }));
}
