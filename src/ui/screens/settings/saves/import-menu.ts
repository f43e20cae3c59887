import { Refusal } from '../../../../engine/sim/problem.ts';
import {
  BACKUP_TOO_LARGE,
  MAX_BACKUP_BYTES,
  readBackup,
  type Backup,
} from '../../../../entities/progress/backup/backup-file.ts';
import type { App } from '../../../shell/app.ts';
import { explain } from '../../../text/explain.ts';
import { formatDay } from '../../../text/format.ts';
import { button, centred, label, type Menu } from '../../../widgets/menu/menu.ts';
import { messageMenu } from '../../../widgets/message-menu.ts';
import { heading } from '../../../widgets/widgets.ts';
import { contentsCard } from './contents-card.ts';
import { importInto, troubles } from './stores.ts';

const PROMISE =
  'It joins what is on this device. The best scores and all the levels of both are kept, and so is your unfinished work. Settings come from the backup.';

/** The menu that says what `file` holds and offers to import it, or says why it can't be. */
export async function backupMenu(app: App, file: File, back: () => void): Promise<Menu> {
  try {
    if (file.size > MAX_BACKUP_BYTES) throw new Refusal(BACKUP_TOO_LARGE);
    return importMenu(app, readBackup(await file.text()), back);
  } catch (error) {
    const lines = [explain(error), 'Nothing was changed.'];
    return messageMenu({ title: "Can't import it", subject: file.name, lines, back });
  }
}

function importMenu(app: App, { exportedAt, stores }: Backup, back: () => void): Menu {
  const action = (): void => {
    importInto(app, stores);
    const unsaved = troubles(app);
    const outcome = unsaved
      ? { title: 'Not all saved', lines: [`Imported for this visit only: ${unsaved}. Keep the backup file.`] }
      : { title: 'Imported', lines: ['The backup has joined what was here, and all of it is saved.'] };
    app.menus.open(() => messageMenu({ ...outcome, back }));
  };
  return {
    name: 'import',
    title: 'Import this backup?',
    veiled: 'opaque',
    back,
    widgets: [
      ...heading(14, 'Import it?', 'blue'),
      ...contentsCard(`Backup of ${formatDay(exportedAt)}`, stores),
      label(centred(496, 480, 160), PROMISE, 28),
      button(centred(680, 380, 100), { name: 'merge', label: 'Import', colour: 'green', action }),
      button(centred(800, 260, 84), { name: 'back', label: 'Cancel', action: back }),
    ],
  };
}
