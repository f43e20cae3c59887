import { pickFile } from '../../../engine/host/files.ts';
import { box } from '../../../engine/render/box.ts';
import { tableOf } from '../../../entities/progress/totals.ts';
import type { App } from '../../shell/app.ts';
import { formatNumber } from '../../text/format.ts';
import { openFile } from '../../shell/open.ts';
import { openReplay } from '../../modes/climb/open-replay.ts';
import { replayShelf } from '../../modes/climb/replay-shelf.ts';
import { button, centred, label, type Widget } from '../../widgets/menu/menu.ts';
import { backButton, heading, notice, SAVE_PROBLEMS } from '../../widgets/widgets.ts';

const SHELVES = [
  { table: 'arcade', title: 'Arcade', y: 140 },
  { table: 'classic', title: 'Classic', y: 310 },
  { table: 'daily', title: 'Daily', y: 484 },
];

export function showReplays(app: App): void {
  const back = (): void => app.showStart();
  const open = (): void => pickFile((file) => void openFile(app, file));
  app.showMenu(() => ({
    name: 'replays',
    title: 'Replays',
    veiled: 'opaque',
    back,
    widgets: [
      ...heading(20, 'Replays', 'violet'),
      ...SHELVES.flatMap((shelf) => shelfRow(app, shelf)),
      button(centred(720, 340, 88), {
        name: 'open-file',
        label: 'Open a file',
        colour: 'blue',
        action: open,
      }),
      backButton(back),
      ...notice(app, replayShelf.problem && SAVE_PROBLEMS[replayShelf.problem]),
    ],
  }));
}

function shelfRow(app: App, { table, title, y }: (typeof SHELVES)[number]): Widget[] {
  const { isSlow } = app.preferences.value;
  const runs = replayShelf.value.runs[tableOf(table, isSlow)];
  const name = label(centred(y, 400, 52), isSlow ? `Slow ${title}` : title, 40);
  if (!runs) return [name, label(centred(y + 56, 400, 80), 'No runs yet', 30, { colour: 'faded' })];
  const buttons = (['best', 'last'] as const).map((which, column) =>
    button(box(36 + column * 240, y + 56, 228, 84), {
      name: `${table}-${which}`,
      label: `${which} · ${formatNumber(runs[which].score)}`,
      colour: which === 'best' ? 'yellow' : 'white',
      action: () => void openReplay(app, runs[which].text, () => showReplays(app)),
    }),
  );
  return [name, ...buttons];
}
