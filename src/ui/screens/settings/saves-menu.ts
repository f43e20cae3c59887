import { cardArt } from '../../../../assets/art/interface.ts';
import { downloadText, pickFile } from '../../../engine/host/files.ts';
import { grow } from '../../../engine/render/box.ts';
import { backupFileName, writeBackup } from '../../../entities/progress/backup/backup-file.ts';
import { PARTS } from '../../../entities/progress/backup/profile.ts';
import type { App } from '../../shell/app.ts';
import { button, centred, label, picture, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { messageMenu } from '../../widgets/message-menu.ts';
import { backButton, buttonRow, heading } from '../../widgets/widgets.ts';
import { contentsCard } from './saves/contents-card.ts';
import { backupMenu } from './saves/import-menu.ts';
import { showRepair } from './saves/repair-menu.ts';
import { exportable, partsWith, troubles } from './saves/stores.ts';

const REMARK = centred(628, 500, 180);
const ADVICE =
  'A browser may erase what a site keeps. Export it all as one file, to keep it safe or take it to another device.';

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
        label: `Repair the ${PARTS[name].title}`,
        colour: 'orange',
        action: () => showRepair(app, name, reopen),
      }),
    );
  return {
    name: 'saves',
    title: 'Saves',
    veiled: 'opaque',
    back,
    widgets: [
      ...heading(14, 'Saves', 'blue'),
      ...contentsCard('On this device', exportable(app)),
      ...buttonRow(510, 100, [
        { name: 'export', label: 'Export', colour: 'green', action: () => exportBackup(app, reopen) },
        { name: 'import', label: 'Import', action: () => pickFile((file) => void offerImport(file)) },
      ]),
      ...(unsaved
        ? warning(`Not being saved: ${unsaved}.`)
        : [label(REMARK, ADVICE, 28, { colour: 'faded' })]),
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
        title: 'Partly exported',
        lines: [`Look for it in your downloads. It lacks what Inkhop couldn't read: ${leftOut}.`],
      }
    : {
        title: 'Exported',
        lines: ['Look for the file in your downloads. It holds everything that Inkhop keeps here.'],
      };
  app.menus.open(() => messageMenu({ ...outcome, subject, back }));
}
