import { EDITOR_ICONS, gridArt } from '../../../assets/art/editor.ts';
import { TOOL_ICONS } from '../../../assets/art/editor-tools.ts';
import { box, type Box } from '../../engine/render/box.ts';
import { clamp } from '../../engine/sim/scalar.ts';
import { clear, resize, type GridSize } from '../../entities/bricks/editor/edits.ts';
import { MAX_GRID_SIDE } from '../../entities/bricks/levels/level.ts';
import { BRICKS_2 } from '../../entities/bricks/rules/v2/bricks.ts';
import { parSecondsOf } from '../../entities/progress/stars.ts';
import { formatSeconds } from '../text/format.ts';
import { button, field, label, type Menu, type Widget } from '../widgets/menu/menu.ts';
import type { Editor } from './context.ts';
import { editorPage } from './page.ts';
import { t } from './text.ts';
import { keyButton, slot, type Key } from './tiles.ts';
import { GRID_SIZES } from './workshop.ts';

const SIZES = box(26, 484, 492, 110);
const STEPPERS = box(14, 596, 512, 224);
const ENDS = box(26, 844, 492, 104);
const STEP_KEY = 72;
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
  return editorPage('details', t('details'), resume, [
    ...(['name', 'author', 'hint'] as const).flatMap((name, index) => entry(editor, name, 112 + 120 * index)),
    ...sizeKeys(editor),
    ...parKeys(editor),
    ...ends.map((key, index) => keyButton(slot(ENDS, ends.length, 1, index), key)),
  ]);
}

const entry = ({ workshop }: Editor, name: keyof typeof MAX_LETTERS, y: number): Widget[] => [
  label(box(34, y, 472, 42), t(`${name}.caption`), 30, { align: 'left' }),
  field(box(30, y + 42, 480, 72), {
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
];

/** A figure under its caption, between keys that lower and raise it. */
function stepper(
  place: Box,
  name: 'columns' | 'rows' | 'par',
  figure: string,
  step: (by: number) => void,
): Widget[] {
  const { x, y, width } = place;
  const caption = t(`stepper.${name}`);
  const stepKey = (left: number, way: 'less' | 'more', by: number): Widget =>
    button(box(left, y + 36, STEP_KEY, STEP_KEY), {
      name: `${name}-${way}`,
      label: t(`stepper.${way}`, { caption }),
      icon: TOOL_ICONS[way],
      action: () => step(by),
    });
  return [
    label(box(x, y, width, 38), caption, 27),
    stepKey(x + 12, 'less', -1),
    label(box(x + 12 + STEP_KEY, y + 36, width - 24 - 2 * STEP_KEY, STEP_KEY - 6), figure, 38),
    stepKey(x + width - 12 - STEP_KEY, 'more', 1),
  ];
}

function sizeKeys({ workshop, nav, resume }: Editor): Widget[] {
  const { level } = workshop.draft;
  const change = (size: GridSize): void => {
    const before = workshop.draft.level.bricks.length;
    workshop.apply({ level: resize(workshop.draft.level, size) });
    if (workshop.draft.level.bricks.length < before) workshop.news = { text: t('size.cut'), isProblem: true };
  };
  return [
    ...GRID_SIZES.map((size, index) =>
      keyButton(slot(SIZES, GRID_SIZES.length, 1, index), {
        name: `size-${size.columns}`,
        caption: `${size.columns} × ${size.rows}`,
        picture: gridArt(size.columns / 2),
        isOn: size.columns === level.columns && size.rows === level.rows,
        action() {
          change(size);
          resume();
        },
      }),
    ),
    ...(['columns', 'rows'] as const).flatMap((name, index) =>
      stepper(slot(STEPPERS, 2, 2, index), name, `${level[name]}`, (by) => {
        change({ ...level, [name]: clamp(level[name] + by, 1, MAX_GRID_SIDE) });
        // What a step has cut off, or why it was refused, is told beside the grid.
        if (workshop.news?.isProblem) resume();
        else nav.refresh();
      }),
    ),
  ];
}

function parKeys({ workshop, nav }: Editor): Widget[] {
  const { draft } = workshop;
  const par = parSecondsOf(draft.level, BRICKS_2);
  const change = (parSeconds?: number): void => {
    draft.edit((level) => (level.parSeconds === parSeconds ? level : { ...level, parSeconds }), 'par');
    workshop.keep();
    nav.refresh();
  };
  const step = (by: number): void => change(Math.max(1, Math.round(par / PAR_STEP) + by) * PAR_STEP);
  const { x, y, width } = slot(STEPPERS, 2, 2, 3);
  const isAutomatic = draft.level.parSeconds === undefined;
  return [
    ...stepper(slot(STEPPERS, 2, 2, 2), 'par', formatSeconds(par), step),
    button(box(x + 12, y + 36, width - 24, STEP_KEY), {
      name: 'par-automatic',
      label: t('par.automatic'),
      isOn: isAutomatic,
      colour: isAutomatic ? 'yellow' : 'white',
      action: () => change(isAutomatic ? par : undefined),
    }),
  ];
}
