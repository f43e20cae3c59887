import { gridArt } from '../../../assets/art/editor.ts';
import { isBlank } from '../../entities/bricks/editor/draft-set.ts';
import { blankLevel, resize } from '../../entities/bricks/editor/edits.ts';
import { mosaicOf, PICTURE_STYLES, styleFor, type Pixels } from '../../entities/bricks/editor/picture.ts';
import { levelCard } from '../modes/bricks/menus/level-picture.ts';
import { levelThumbnail } from '../modes/bricks/views/thumbnail.ts';
import { mainButton } from '../widgets/buttons.ts';
import { column } from '../widgets/layout/blocks.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import { messageMenu } from '../widgets/message-menu.ts';
import { remark } from '../widgets/widgets.ts';
import { NO_LENS } from './board.ts';
import type { Editor } from './context.ts';
import { editorPage } from './page.ts';
import { readPicture } from './picture-file.ts';
import { t } from './text.ts';
import { keyRow } from './tiles.ts';

const COLUMNS = [
  ['coarse', 16],
  ['medium', 24],
  ['fine', 32],
  ['finest', 44],
] as const;

/** Shows what a picture would make. The draft changes only when the player says so. */
export async function openPicture(editor: Editor, file: File): Promise<void> {
  const { nav } = editor;
  const { top } = nav;
  const pixels = await readPicture(file);
  // The player has gone elsewhere meanwhile.
  if (nav.top !== top) return;
  const show = nav.menu?.name === 'editor-picture' ? nav.swap : nav.open;
  if (typeof pixels !== 'string') show(pictureMenu(editor, pixels));
  else
    nav.open(() =>
      messageMenu({ title: t('picture.refused'), subject: file.name, lines: [pixels], back: nav.back }),
    );
}

function pictureMenu({ nav, workshop, resume }: Editor, pixels: Pixels): () => Menu {
  const choices = { columns: COLUMNS[1][1] as number, style: styleFor(pixels) };
  const choose = (choice: Partial<typeof choices>) => (): void => {
    Object.assign(choices, choice);
    nav.refresh();
  };
  return () => {
    const { columns, style } = choices;
    const old = workshop.draft.level;
    const mosaic = mosaicOf(pixels, columns, style);
    const level = { ...resize(old, mosaic), ...mosaic };
    const count = mosaic.bricks.length;
    const use = (): void => {
      workshop.tools.lens = NO_LENS;
      workshop.apply({ level });
      resume();
    };
    const note = count === 0 ? 'picture.empty' : isBlank(old) ? 'bricks' : 'picture.replaces';
    const styles = PICTURE_STYLES.map((other) => ({
      name: other,
      caption: t(`picture.${other}`),
      picture: levelThumbnail({ ...blankLevel(old), ...mosaicOf(pixels, columns, other) }, 80, 80),
      isOn: other === style,
      action: choose({ style: other }),
    }));
    const sizes = COLUMNS.map(([name, across]) => ({
      name,
      caption: t(`picture.${name}`),
      picture: gridArt(across / 4),
      isOn: across === columns,
      action: choose({ columns: across }),
    }));
    return editorPage('picture', t('picture'), resume, [
      column(levelCard(level), remark(t(note, { count }))),
      [keyRow(136, styles), keyRow(116, sizes)],
      count > 0 && mainButton({ name: 'use', label: t('picture.use'), action: use }),
    ]);
  };
}
