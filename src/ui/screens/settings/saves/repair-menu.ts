import { downloadText } from '../../../../engine/host/files.ts';
import { PARTS, type PartName } from '../../../../entities/progress/backup/profile.ts';
import type { Needs } from '../../../shell/services.ts';
import type { Menu } from '../../../widgets/menu/menu.ts';
import { messageMenu, type Message } from '../../../widgets/message-menu.ts';
import { storeOf } from './stores.ts';
import { t } from './text.ts';

/** Repairs a damaged store. The player must download its text before it can be erased. */
export function showRepair({ nav, stores }: Needs<'nav' | 'stores'>, name: PartName): void {
  const { back } = nav;
  const store = storeOf(stores, name);

  const damaged = store.unreadable ?? '';
  const fileName = `${PARTS[name].key}-damaged.txt`;
  const startAfresh = (): void => {
    store.startAfresh(damaged);
    back();
  };
  const step = (message: Omit<Message, 'subject' | 'back'>): Menu =>
    messageMenu({ ...message, subject: t(`part.${name}.yours`), back });
  const download = (): void => {
    downloadText(fileName, damaged);
    nav.swap(() =>
      step({
        title: t('afresh.title'),
        lines: [t('afresh.note', { file: fileName })],
        offer: { name: 'afresh', label: t('afresh'), action: startAfresh },
        isFinal: true,
      }),
    );
  };
  nav.open(() =>
    step({
      title: t('repair.title'),
      lines: [t('repair.note')],
      offer: { name: 'download', label: t('repair.download'), action: download },
    }),
  );
}
