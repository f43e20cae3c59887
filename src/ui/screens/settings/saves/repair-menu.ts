import { downloadText } from '../../../../engine/host/files.ts';
import { PARTS, type PartName } from '../../../../entities/progress/backup/profile.ts';
import type { App } from '../../../shell/app.ts';
import { messageMenu } from '../../../widgets/message-menu.ts';
import { storesOf } from './stores.ts';

/** The way out of a damaged store: the player takes its text away, and only then may replace it. */
export function showRepair(app: App, name: PartName, back: () => void): void {
  const store = storesOf(app)[name];
  const { format, title } = PARTS[name];
  const damaged = store.unreadable ?? '';
  const fileName = `${format.key}-damaged.txt`;
  const subject = `Your ${title}`;
  const startAfresh = (): void => {
    store.startAfresh(damaged);
    back();
  };
  const download = (): void => {
    downloadText(fileName, damaged);
    const lines = [
      `Check that ${fileName} is in your downloads. Starting afresh erases the damaged text here, and keeps what this visit has added.`,
    ];
    const offer = { name: 'afresh', label: 'Start afresh', action: startAfresh };
    app.menus.open(() => ({
      ...messageMenu({ title: 'Start afresh?', subject, lines, offer, back }),
      focus: 'back',
    }));
  };
  const lines = [
    "Inkhop can't read what is stored, and won't save over it. First download the text, as some of it may be rescued by hand. Then you can start afresh.",
  ];
  const offer = { name: 'download', label: 'Download the text', action: download };
  app.menus.open(() => messageMenu({ title: 'Damaged', subject, lines, offer, back }));
}
