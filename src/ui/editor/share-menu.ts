import { EDITOR_ICONS } from '../../../assets/art/editor.ts';
import { offerFile } from '../../engine/host/files.ts';
import { copyText } from '../../engine/host/share.ts';
import { titleOf } from '../../entities/bricks/editor/draft-set.ts';
import { levelToLink } from '../../entities/bricks/levels/level-link.ts';
import { writeLevelSet } from '../../entities/bricks/levels/write-level-set.ts';
import { levelCard } from '../modes/bricks/menus/level-picture.ts';
import { buttonRow, field, mainButton } from '../widgets/buttons.ts';
import { high, padded } from '../widgets/layout/blocks.ts';
import { label } from '../widgets/layout/label.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import { notice, pageMenu } from '../widgets/widgets.ts';
import type { Editor } from './context.ts';
import { t } from './text.ts';
import { ShortLink } from '../online/menus/short-link.ts';
import { linkTo } from '../shell/site.ts';

/** Copies the open level's link, and opens a menu that shows it and offers the whole set as a file. */
export function share({ nav, workshop: { level, set }, resume, together }: Editor): void {
  const fragment = `level=${levelToLink(level)}`;
  const short = new ShortLink(nav, together);
  const link = (): string => short.url() ?? linkTo(fragment);
  const count = set.levels.length;
  let news = t('share.note');

  const copy = async (): Promise<void> => {
    news = (await copyText(link())) ? t('share.copied', { count }) : t('share.not-copied');
    nav.refresh();
  };
  const exportFile = (): void =>
    void offerFile(fileNameFor(titleOf(set)), writeLevelSet(set.levels, set.name || undefined));
  const describe = (): Menu =>
    pageMenu({
      name: 'editor-share',
      title: t('share'),
      colour: 'blue',
      back: resume,
      body: [
        levelCard(level),
        high(80, padded([16, 0, 0], label(news, 30))),
        field({ name: 'link', label: t('share.link'), value: link() }),
        mainButton({
          name: 'copy',
          label: t('share.copy'),
          icon: EDITOR_ICONS.share,
          action: () => void copy(),
        }),
        buttonRow(80, [
          {
            name: 'export',
            label: t('share.export', { count }),
            icon: EDITOR_ICONS.file,
            action: exportFile,
          },
          short.choice(() => fragment),
        ]),
      ],
      foot: notice(short.errands.news),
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
