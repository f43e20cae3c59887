import { ICONS } from '../../../../assets/art/interface.ts';
import { downloadText } from '../../../engine/host/files.ts';
import { copyText, linkTo } from '../../../engine/host/share.ts';
import { MAX_NAME_LENGTH, writeReplay } from '../../../engine/replay/replay-text.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import { dailyShareText } from '../../../entities/progress/daily.ts';
import type { App } from '../../shell/app.ts';
import { formatNumber } from '../../text/format.ts';
import { replayShelf } from '../../modes/climb/replay-shelf.ts';
import { button, centred, field, label, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { backButton, heading, notice } from '../../widgets/widgets.ts';

/** Longer addresses get cut off by mail and chat programs. */
const MAX_LINK_LENGTH = 2000;

export interface Shareable {
  readonly replay: Replay;
  /** The day whose course it was run on. */
  readonly daily?: string;
  readonly back: () => void;
}

export function showShare(app: App, { replay, daily, back }: Shareable): void {
  let news: string | undefined;
  const tell = (text?: string): void => {
    news = text;
    app.menus.refresh();
  };
  const rename = (name: string): void => {
    replayShelf.update((shelf) => ({ ...shelf, name }));
    tell();
  };

  const describe = (): Menu => {
    // Someone else's run keeps their name.
    const name = replay.name || replayShelf.value.name;
    const text = writeReplay({ ...replay, name: name.trim() });
    const link = linkTo(text);
    const fits = link.length <= MAX_LINK_LENGTH;
    const boast = daily && dailyShareText(app.save.value, daily, replay.score);
    const message = [boast, fits && link].filter(Boolean).join('\n');
    const copy = async (): Promise<void> =>
      tell(
        (await copyText(message))
          ? 'Copied. Paste it to a friend!'
          : "This browser won't copy for you. Select the text and copy it.",
      );
    const save = (): void => downloadText(`inkhop-${replay.mode}-${replay.score}.inkhop`, `${text}\n`);
    const sending: Widget[] = [
      field(centred(496, 480, 68), {
        name: 'link',
        label: 'The challenge',
        value: message.replace(/\n/g, ' '),
      }),
      button(centred(590, 380, 104), {
        name: 'copy',
        label: boast ? 'Copy result' : 'Copy link',
        colour: 'green',
        icon: ICONS.share,
        action: () => void copy(),
      }),
    ];
    const offer = fits
      ? `Send a link that opens this course, with your ghost and your ${formatNumber(replay.score)} to beat.`
      : 'This run is too long for a link. Send it as a file, to be opened under Replays.';
    return {
      name: 'share',
      title: 'Challenge a friend',
      veiled: 'opaque',
      back,
      widgets: [
        ...heading(20, 'Challenge'),
        label(centred(140, 460, 160), offer, 34),
        label(centred(330, 400, 44), 'Sign it', 30, { colour: 'faded' }),
        field(centred(376, 340, 72), {
          name: 'name',
          label: 'Your name',
          value: name,
          maxLength: MAX_NAME_LENGTH,
          change: replay.name ? undefined : rename,
        }),
        ...(message ? sending : []),
        button(centred(message ? 720 : 560, 320, 84), {
          name: 'save-file',
          label: 'Save a file',
          icon: ICONS.download,
          action: save,
        }),
        backButton(back),
        ...notice(app, news),
      ],
    };
  };
  app.menus.open(describe);
}
