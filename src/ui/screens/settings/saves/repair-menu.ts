import { downloadText } from '../../../../engine/host/files.ts';
import { PARTS, type PartName } from '../../../../entities/progress/backup/profile.ts';
import type { Needs } from '../../../shell/services.ts';
import { messageMenu } from '../../../widgets/message-menu.ts';
import { storeOf } from './stores.ts';
import { t } from './text.ts';

/** Repairs a damaged store. The player must download its text before it can be erased. */
export function showRepair({ nav, stores }: Needs<'nav' | 'stores'>, name: PartName): void {
  const { back } = nav;
  const store = storeOf(stores, name);

  const damaged = store.unreadable ?? '';
  const fileName = `${PARTS[name].key}-damaged.txt`;
  const subject = t(`part.${name}.yours`);
  const startAfresh = (): void => {
    store.startAfresh(damaged);
    back();
  };
  const download = (): void => {
    downloadText(fileName, damaged);
    const lines = [t('afresh.note', { file: fileName })];
    const offer = { name: 'afresh', label: t('afresh'), action: startAfresh };
    nav.swap(() => messageMenu({ title: t('afresh.title'), subject, lines, offer, isFinal: true, back }));
  };
  const lines = [t('repair.note')];
  const offer = { name: 'download', label: t('repair.download'), action: download };
  nav.open(() => messageMenu({ title: t('repair.title'), subject, lines, offer, back }));
}
