import { Refusal } from '../../../../engine/sim/problem.ts';
import {
  BACKUP_TOO_LARGE,
  MAX_BACKUP_BYTES,
  readBackup,
  type Backup,
} from '../../../../entities/progress/backup/backup-file.ts';
import type { Opening } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { explain } from '../../../text/explain.ts';
import { formatDay } from '../../../text/format.ts';
import { button, mainButton } from '../../../widgets/buttons.ts';
import { padded, wide } from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import type { Menu } from '../../../widgets/menu/menu.ts';
import { messageMenu } from '../../../widgets/message-menu.ts';
import { heading } from '../../../widgets/widgets.ts';
import { contentsCard } from './contents-card.ts';
import { importInto, troubles } from './stores.ts';
import { t } from './text.ts';

export type SavesNeeds = Needs<'nav' | 'stores' | 'environment' | 'loadMode'>;

/** A dialog that says what `file` holds and offers to import it, or says why it can't be. */
export async function openBackup(needs: SavesNeeds, file: File): Promise<Opening> {
  try {
    if (file.size > MAX_BACKUP_BYTES) throw new Refusal(BACKUP_TOO_LARGE);
    const backup = readBackup(await file.text());
    return { dialog: () => importMenu(needs, backup) };
  } catch (error) {
    const lines = [explain(error), t('refused.note')];
    return {
      dialog: () =>
        messageMenu({ title: t('refused.title'), subject: file.name, lines, back: needs.nav.back }),
    };
  }
}

function importMenu(needs: SavesNeeds, { exportedAt, stores }: Backup): Menu {
  const { nav } = needs;
  const { back } = nav;
  const merge = async (): Promise<void> => {
    const { top } = nav;
    await importInto(needs, stores);
    const unsaved = troubles(needs.stores);
    const outcome = () =>
      unsaved
        ? { title: t('unsaved.title'), lines: [t('unsaved.note', { troubles: unsaved })] }
        : { title: t('imported.title'), lines: [t('imported.note')] };
    if (nav.top === top) nav.swap(() => messageMenu({ ...outcome(), back }));
  };
  const action = (): void => void merge();
  return {
    name: 'import',
    title: t('import.title'),
    veiled: 'opaque',
    back,
    body: [
      heading(t('import.heading'), 'blue'),
      contentsCard(t('import.day', { day: formatDay(exportedAt) }), stores),
      padded([14, 0, 0], label(t('import.note'), 28)),
      mainButton({ name: 'merge', label: t('import'), action }),
      wide(260, button({ name: 'back', label: t('cancel'), action: back })),
    ],
  };
}
