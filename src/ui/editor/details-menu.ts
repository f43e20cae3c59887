import { TOOL_ICONS } from '../../../assets/art/editor-tools.ts';
import { EDITOR_ICONS, gridArt } from '../../../assets/art/editor.ts';
import { clamp } from '../../engine/sim/scalar.ts';
import { clear, resize, type GridSize } from '../../entities/bricks/editor/edits.ts';
import { MAX_GRID_SIDE } from '../../entities/bricks/levels/level.ts';
import { BRICKS_2 } from '../../entities/bricks/rules/v2/bricks.ts';
import { parSecondsOf } from '../../entities/progress/stars.ts';
import { formatSeconds } from '../text/format.ts';
import { button, field, iconButton } from '../widgets/buttons.ts';
import { column, grid, padded, row, spring, type Block } from '../widgets/layout/blocks.ts';
import { label } from '../widgets/layout/label.ts';
import type { Choice, Menu } from '../widgets/menu/menu.ts';
import { LEFT } from '../widgets/widgets.ts';
import type { Editor } from './context.ts';
import { editorPage } from './page.ts';
import { t } from './text.ts';
import { keyRow, type Key } from './tiles.ts';
import { GRID_SIZES } from './workshop.ts';

const MAX_LETTERS = { name: 40, author: 40, hint: 120 };
const PAR_STEP = 5;

/** The level's words, size and par, and the ways to an empty grid. */
export function detailsMenu(editor: Editor): Menu {
  const { workshop, resume } = editor;
  const then = (change: () => void) => (): void => {
    change();
    resume();
  };
  const wipe = then(() => workshop.apply({ level: clear(workshop.draft.level) }));
  const ends: Key[] = [
    { name: 'clear', caption: t('clear'), picture: EDITOR_ICONS.clear, action: wipe },
    { name: 'new', caption: t('new'), picture: EDITOR_ICONS.new, action: then(() => workshop.askToBegin()) },
    { name: 'done', caption: t('done'), picture: TOOL_ICONS.done, colour: 'green', action: resume },
  ];
  const body = [
    ...(['name', 'author', 'hint'] as const).map((name) => captionedField(editor, name)),
    sizeKeys(editor),
    parKeys(editor),
  ];
  return editorPage('details', t('details'), resume, body, keyRow(100, ends));
}

const captionedField = ({ workshop }: Editor, name: keyof typeof MAX_LETTERS): Block =>
  column(
    padded([20, 0, 0], label(t(`${name}.caption`), 28, LEFT)),
    field({
      name,
      label: t(name),
      value: workshop.draft.level[name] ?? '',
      maxLength: MAX_LETTERS[name],
      change(text) {
        const words = name === 'hint' && text === '' ? undefined : text;
        workshop.draft.edit((level) => ({ ...level, [name]: words }), name);
        workshop.keep();
      },
    }),
  );

/** A figure under its caption, between keys that lower and raise it. */
function stepper(name: 'columns' | 'rows' | 'par', value: string, step: (by: number) => void): Block {
  const caption = t(`stepper.${name}`);
  const stepKey = (way: 'less' | 'more', by: number): Block =>
    iconButton({
      name: `${name}-${way}`,
      label: t(`stepper.${way}`, { caption }),
      icon: TOOL_ICONS[way],
      action: () => step(by),
    });
  const keys = row(stepKey('less', -1), spring, label(value, 38), spring, stepKey('more', 1));
  return padded([12, 0, 0], spring, label(caption, 26), keys);
}

function sizeKeys({ workshop, nav, resume }: Editor): Block[] {
  const { level } = workshop.draft;
  const change = (size: GridSize): void => {
    const before = workshop.draft.level.bricks.length;
    workshop.apply({ level: resize(workshop.draft.level, size) });
    if (workshop.draft.level.bricks.length < before) workshop.news = { text: t('size.cut'), isProblem: true };
  };
  return [
    keyRow(
      104,
      GRID_SIZES.map((size) => ({
        name: `size-${size.columns}`,
        caption: `${size.columns} × ${size.rows}`,
        picture: gridArt(size.columns / 2),
        isOn: size.columns === level.columns && size.rows === level.rows,
        action() {
          change(size);
          resume();
        },
      })),
    ),
    ...grid(
      2,
      (['columns', 'rows'] as const).map((name) =>
        stepper(name, `${level[name]}`, (by) => {
          change({ ...level, [name]: clamp(level[name] + by, 1, MAX_GRID_SIDE) });
          // What a step has cut off, or why it was refused, is told beside the grid.
          if (workshop.news?.isProblem) resume();
          else nav.refresh();
        }),
      ),
    ),
  ];
}

function parKeys({ workshop, nav }: Editor): Block[] {
  const { draft } = workshop;
  const par = parSecondsOf(draft.level, BRICKS_2);
  const change = (parSeconds?: number): void => {
    draft.edit((level) => (level.parSeconds === parSeconds ? level : { ...level, parSeconds }), 'par');
    workshop.keep();
    nav.refresh();
  };
  const step = (by: number): void => change(Math.max(1, Math.round(par / PAR_STEP) + by) * PAR_STEP);
  const isAutomatic = draft.level.parSeconds === undefined;
  const automatic: Choice = {
    name: 'par-automatic',
    label: t('par.automatic'),
    isOn: isAutomatic,
    colour: isAutomatic ? 'yellow' : 'white',
    action: () => change(isAutomatic ? par : undefined),
  };
  return grid(2, [
    stepper('par', formatSeconds(par), step),
    padded([12, 0, 0], spring, button(automatic, 70)),
  ]);
}
