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
import { t } from './text.ts';

/** The menu that says what `file` holds and offers to import it, or says why it can't be. */
export async function backupMenu(app: App, file: File, back: () => void): Promise<Menu> {
  try {
    if (file.size > MAX_BACKUP_BYTES) throw new Refusal(BACKUP_TOO_LARGE);
    return importMenu(app, readBackup(await file.text()), back);
  } catch (error) {
    const lines = [explain(error), t('refused.note')];
    return messageMenu({ title: t('refused.title'), subject: file.name, lines, back });
  }
}

function importMenu(app: App, { exportedAt, stores }: Backup, back: () => void): Menu {
  const action = (): void => {
    importInto(app, stores);
    const unsaved = troubles(app);
    const outcome = unsaved
      ? { title: t('unsaved.title'), lines: [t('unsaved.note', { troubles: unsaved })] }
      : { title: t('imported.title'), lines: [t('imported.note')] };
    app.menus.open(() => messageMenu({ ...outcome, back }));
  };
  return {
    name: 'import',
    title: t('import.title'),
    veiled: 'opaque',
    back,
    widgets: [
      ...heading(14, t('import.heading'), 'blue'),
      ...contentsCard(t('import.day', { day: formatDay(exportedAt) }), stores),
      label(centred(496, 480, 160), t('import.note'), 28),
      button(centred(680, 380, 100), { name: 'merge', label: t('import'), colour: 'green', action }),
      button(centred(800, 260, 84), { name: 'back', label: t('cancel'), action: back }),
    ],
  };
}
