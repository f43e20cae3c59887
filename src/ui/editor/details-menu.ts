import { EDITOR_ICONS, gridArt } from '../../../assets/art/editor.ts';
import { box } from '../../engine/render/box.ts';
import { canResize, resize, type GridSize } from '../../entities/bricks/editor/edits.ts';
import { button, centred, field, label, type Menu, type Widget } from '../widgets/menu/menu.ts';
import { backButton, heading } from '../widgets/widgets.ts';
import type { Editor } from './context.ts';
import { t } from './text.ts';
import { keyButton, slot } from './tiles.ts';
import { GRID_SIZES } from './workshop.ts';

const SIZES = box(26, 530, 492, 132);
const MAX_LETTERS = 40;

/** The level's name, author and size, and the way to a new level. */
export function detailsMenu(editor: Editor): Menu {
  const { workshop, resume } = editor;
  const { draft } = workshop;

  const caption = (y: number, text: string): Widget =>
    label(box(34, y, 472, 44), text, 32, { align: 'left' });
  const entry = (y: number, name: 'name' | 'author', title: string): Widget[] => [
    caption(y, title),
    field(box(30, y + 46, 480, 72), {
      name,
      label: title,
      value: draft.level[name],
      maxLength: MAX_LETTERS,
      change(text) {
        draft.sign({ [name]: text });
        workshop.keep();
      },
    }),
  ];
  const sizeButton = (size: GridSize, index: number): Widget =>
    keyButton(slot(SIZES, GRID_SIZES.length, 1, index), {
      name: `size-${size.columns}`,
      caption: `${size.columns} × ${size.rows}`,
      picture: gridArt(size.columns / 2),
      isOn: size.columns === draft.level.columns && size.rows === draft.level.rows,
      action() {
        const before = draft.level.bricks.length;
        draft.edit((level) => resize(level, size));
        workshop.keep();
        if (draft.level.bricks.length < before) workshop.news = { text: t('size.cut'), isProblem: true };
        resume();
      },
    });

  return {
    name: 'editor-details',
    title: t('details'),
    veiled: 'opaque',
    back: resume,
    widgets: [
      backButton(resume),
      ...heading(10, t('details')),
      ...entry(140, 'name', t('name')),
      ...entry(290, 'author', t('author')),
      caption(482, t('size', { columns: draft.level.columns, rows: draft.level.rows })),
      ...(canResize(draft.level)
        ? GRID_SIZES.map(sizeButton)
        : [label(SIZES, t('size.fixed'), 30, { colour: 'faded' })]),
      button(centred(706, 340, 100), { name: 'done', label: t('done'), colour: 'green', action: resume }),
      button(centred(826, 340, 80), {
        name: 'new',
        label: t('new'),
        icon: EDITOR_ICONS.new,
        action() {
          workshop.askToBegin();
          resume();
        },
      }),
    ],
  };
}
