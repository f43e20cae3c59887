import { ICONS } from '../../../../assets/art/interface.ts';
import { offerFile, offerPicture } from '../../../engine/host/files.ts';
import { canUseShareSheet, copyText, sendText } from '../../../engine/host/share.ts';
import { writeReplay } from '../../../engine/replay/replay-text.ts';
import { MAX_NAME_LENGTH, type Replay } from '../../../engine/replay/replay.ts';
import { streakOf } from '../../../entities/progress/daily.ts';
import { REPLAYS_FORMAT } from '../../../entities/progress/replays.ts';
import { ShortLink } from '../../online/menus/short-link.ts';
import { transient, type Screen } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import { linkTo } from '../../shell/site.ts';
import { t } from '../../text/replays.ts';
import { buttonRow, field, mainButton } from '../../widgets/buttons.ts';
import { column, high, padded, wide, type Block } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { Choice, Menu } from '../../widgets/menu/menu.ts';
import { notice, pageMenu, remark, saveProblem } from '../../widgets/widgets.ts';
import { dailyShare } from '../daily/share.ts';
import { challengeLink, dailyBoast } from './challenge.ts';

export const fileStemOf = ({ mode, score }: Replay): string => `inkhop-${mode}-${score}`;

/** Only the player's own run takes their name and their streak. */
export function shareScreen(
  { nav, save, stores, together }: Needs<'nav' | 'save' | 'stores' | 'together'>,
  run: Replay,
  isOwn: boolean,
  picture?: File,
): Screen {
  const shelf = stores.of(REPLAYS_FORMAT);
  const short = new ShortLink(nav, together);
  const tell = (text?: string): void => short.errands.tell(text);
  const rename = (name: string): void => {
    shelf.update((kept) => ({ ...kept, name }));
    tell();
  };
  const signature = (): Block =>
    column(
      remark(t('share.sign'), 30),
      wide(
        370,
        field({
          name: 'name',
          label: t('share.name'),
          value: shelf.value.name,
          maxLength: MAX_NAME_LENGTH,
          change: rename,
        }),
      ),
    );
  // A ghost that did not fit will not fit under another name, and a long run is slow to pack.
  let { recording } = run;

  return transient((): Menu => {
    const replay = isOwn ? { ...run, name: shelf.value.name.trim() } : run;
    const long = challengeLink({ ...replay, recording }, linkTo);
    if (!long.hasGhost) recording = undefined;
    const shortUrl = short.url(replay.name);
    const { url: fullUrl, hasGhost } = shortUrl ? { url: shortUrl, hasGhost: true } : long;
    const shorten = run.recording && short.choice(() => writeReplay(replay), replay.name);
    const daily = isOwn ? dailyShare(save.value, run) : undefined;
    const boast =
      daily?.text ?? (isOwn && run.daily ? dailyBoast(run, streakOf(save.value, run.daily)) : undefined);
    // A ghost's link would bury a Daily's few lines.
    const url = daily && !shortUrl ? challengeLink({ ...replay, recording: undefined }, linkTo).url : fullUrl;
    const message = boast ? `${boast}\n${url}` : url;
    const copyNow = async (text = message): Promise<void> =>
      tell(t((await copyText(text)) ? 'share.copied' : 'share.not-copied'));
    const sendNow = async (): Promise<void> => {
      if (!(await sendText(boast, url))) await copyNow();
    };
    const copy: Choice = {
      name: 'copy',
      label: t(boast ? 'share.copy-result' : 'share.copy-link'),
      action: () => void copyNow(),
    };
    const send: Choice = { name: 'send', label: t('share.send'), action: () => void sendNow() };
    const file: Choice = {
      name: 'save-file',
      label: t('share.file'),
      action: () => void offerFile(`${fileStemOf(run)}.inkhop`, `${writeReplay(replay)}\n`),
    };
    const sendPicture = async (file: File): Promise<void> => {
      if (await offerPicture(file, message)) return;
      tell(t((await copyText(message)) ? 'share.picture-saved' : 'share.not-copied'));
    };
    const card = picture && {
      name: 'picture',
      label: t('share.picture'),
      action: () => void sendPicture(picture),
    };
    const ghost: Choice = {
      name: 'copy-ghost',
      label: t('share.copy-ghost'),
      action: () => void copyNow(fullUrl),
    };
    const [main = copy, ...others] = [
      ...(canUseShareSheet() ? [send] : []),
      copy,
      ...(shorten ? [shorten] : daily && hasGhost && !shortUrl ? [ghost] : []),
      ...(card ? [card] : []),
      ...(run.recording ? [file] : []),
    ];
    const withGhost = isOwn ? 'share.with-ghost' : 'share.others';
    const offer = hasGhost ? withGhost : run.recording ? 'share.ghost-in-file' : 'share.no-ghost';
    return pageMenu({
      name: 'share',
      title: t('share.title'),
      heading: t('share.heading'),
      back: nav.back,
      body: [
        daily?.preview ?? high(170, padded([16, 0, 0], label(t(offer, { score: run.score }), 32))),
        isOwn && signature(),
        field({ name: 'link', label: t('share.link'), value: message.replace(/\n/g, ' ') }),
        mainButton({ ...main, icon: ICONS.share }),
        buttonRow(84, others),
      ],
      foot: notice(short.errands.news ?? saveProblem(shelf)),
    });
  });
}
