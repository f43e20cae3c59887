import { EDITOR_ICONS } from '../../../assets/art/editor.ts';
import { cardArt } from '../../../assets/art/interface.ts';
import { offerFile } from '../../engine/host/files.ts';
import { copyText, linkTo } from '../../engine/host/share.ts';
import { box } from '../../engine/render/box.ts';
import { titleOf } from '../../entities/bricks/editor/draft-set.ts';
import { levelToLink } from '../../entities/bricks/levels/level-link.ts';
import { writeLevelSet } from '../../entities/bricks/levels/write-level-set.ts';
import { levelThumbnail } from '../modes/bricks/views/thumbnail.ts';
import { button, centred, field, label, picture, type Menu } from '../widgets/menu/menu.ts';
import { backButton, heading } from '../widgets/widgets.ts';
import type { Editor } from './context.ts';
import { t } from './text.ts';

const CARD = centred(116, 380, 352);
const THUMBNAIL = centred(158, 320, 274);

/** Copies the open level's link, and opens a menu that shows it and offers the whole set as a file. */
export function share({ nav, workshop: { level, set }, resume }: Editor): void {
  const link = linkTo(`level=${levelToLink(level)}`);
  const count = set.levels.length;
  let news = t('share.note');

  const copy = async (): Promise<void> => {
    news = (await copyText(link)) ? t('share.copied', { count }) : t('share.not-copied');
    nav.refresh();
  };
  const describe = (): Menu => ({
    name: 'editor-share',
    title: t('share'),
    veiled: 'opaque',
    back: resume,
    focus: 'copy',
    widgets: [
      backButton(resume),
      ...heading(10, t('share'), 'blue'),
      picture(CARD, cardArt(CARD.width, CARD.height, 'white')),
      picture(THUMBNAIL, levelThumbnail(level, THUMBNAIL.width, THUMBNAIL.height)),
      label(centred(494, 440, 84), news, 30),
      field(box(30, 590, 480, 72), { name: 'link', label: t('share.link'), value: link }),
      button(centred(696, 340, 100), {
        name: 'copy',
        label: t('share.copy'),
        colour: 'green',
        icon: EDITOR_ICONS.share,
        action: () => void copy(),
      }),
      button(centred(816, 380, 80), {
        name: 'export',
        label: t('share.export', { count }),
        icon: EDITOR_ICONS.file,
        action: () =>
          void offerFile(fileNameFor(titleOf(set)), writeLevelSet(set.levels, set.name || undefined)),
      }),
    ],
  });
  nav.open(describe);
  void copy();
}

const fileNameFor = (name: string): string =>
  `${
    name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'level'
  }.json`;
