import { EDITOR_ICONS, slipArt } from '../../../assets/art/editor.ts';
import { ICONS } from '../../../assets/art/interface.ts';
import { box } from '../../engine/render/box.ts';
import { clear } from '../../entities/bricks/editor/edits.ts';
import { mustBreak } from '../../entities/balls/kinds.ts';
import { shorten } from '../text/format.ts';
import { FOLD } from '../layout.ts';
import { label, picture, type Menu, type Widget } from '../widgets/menu/menu.ts';
import type { Editor } from './context.ts';
import { detailsMenu } from './details-menu.ts';
import { takeGridKey } from './grid-keys.ts';
import { share } from './share-menu.ts';
import { t } from './text.ts';
import { keyButton, slot, type Key } from './tiles.ts';
import { tray } from './tray.ts';
import type { News, Workshop } from './workshop.ts';
import { levelRequest } from '../modes/bricks/playlist.ts';

const KEYS = box(6, 782, 530, 176);
const STATUS = box(6, FOLD, 528, 52);
/** The most letters that the status holds on one line. */
const LINE_LETTERS = 58;
const TITLE_LETTERS = 24;

/** The editor's main screen: the level's name above the grid, and every tool below it. */
export function toolbar(editor: Editor): Menu {
  const { nav, input, workshop } = editor;
  const { name, bricks } = workshop.level;
  const press = (change: () => void) => (): void => {
    workshop.news = undefined;
    workshop.tools.isOnGrid = false;
    change();
    nav.refresh();
  };
  const keys = [...editingKeys(workshop, press), ...levelKeys(editor, press)];
  return {
    name: 'editor',
    title: t('title'),
    back: () => nav.replace({ to: 'levels' }),
    takeKey({ code }) {
      const isTaken = takeGridKey(workshop, code);
      if (isTaken) nav.refresh();
      return isTaken;
    },
    widgets: [
      label(box(14, 2, 390, 44), shorten(name, TITLE_LETTERS), 32, { align: 'left' }),
      label(box(396, 6, 130, 40), t('bricks', { count: bricks.length }), 25, {
        align: 'right',
        colour: 'faded',
      }),
      ...status(workshop, input.device === 'gamepad'),
      ...tray(editor, press),
      ...keys.map((key, index) => keyButton(slot(KEYS, 5, 2, index), key)),
    ],
  };
}

type Press = (change: () => void) => () => void;

function editingKeys(workshop: Workshop, press: Press): Key[] {
  const { draft, tools } = workshop;
  const edit = (change: () => void) =>
    press(() => {
      change();
      workshop.keep();
    });
  const erase = press(() => (tools.isErasing = !tools.isErasing));
  const mirror = press(() => (tools.isMirrored = !tools.isMirrored));
  const wipe = edit(() => draft.edit(clear));
  const undo = edit(() => draft.undo());
  const redo = edit(() => draft.redo());
  return [
    { ...key('erase', t('erase'), erase), isOn: tools.isErasing },
    { ...key('mirror', t('mirror'), mirror), isOn: tools.isMirrored },
    { ...key('undo', t('undo'), undo), isDimmed: !draft.canUndo },
    { ...key('redo', t('redo'), redo), isDimmed: !draft.canRedo },
    { ...key('clear', t('clear'), wipe), isDimmed: draft.level.bricks.length === 0 },
  ];
}

function levelKeys(editor: Editor, press: Press): Key[] {
  const { nav, workshop } = editor;
  const isPlayable = workshop.level.bricks.some(({ kind }) => mustBreak(kind));
  const whenPlayable = (action: () => unknown) =>
    press(() => {
      if (isPlayable) action();
      else workshop.news = { text: t('unplayable'), isProblem: true };
    });
  const save = whenPlayable(() => workshop.save());
  const send = whenPlayable(() => share(editor));
  const test = whenPlayable(() =>
    nav.go({ to: 'run', request: levelRequest(workshop.level, { isTest: true }) }),
  );
  return [
    { name: 'back', caption: t('levels'), picture: ICONS.back, action: () => nav.replace({ to: 'levels' }) },
    key('details', t('details'), () => nav.open(() => detailsMenu(editor))),
    key('save', t('save'), save),
    key('share', t('share'), send),
    { ...key('test', t('test'), test), colour: 'green' },
  ];
}

const key = (name: keyof typeof EDITOR_ICONS, caption: string, action: () => void): Key => ({
  name,
  caption,
  picture: EDITOR_ICONS[name],
  action,
});

/** The latest news, or else why the draft is not being kept, or else what the brush does. */
function status(workshop: Workshop, hasGamepad: boolean): Widget[] {
  const { swatch } = workshop.tools;
  const news = workshop.news ?? draftProblem(workshop);
  const help = swatch?.help() ?? t('help.eraser');
  const text = news?.text ?? (hasGamepad ? t('help.pad', { help }) : help);
  const slip = slipArt(STATUS.width, STATUS.height, news?.isProblem ? 'pink' : 'green');
  return [
    ...(news ? [picture(STATUS, slip)] : []),
    label(STATUS, text, text.length > LINE_LETTERS ? 20 : 24, { colour: news ? 'ink' : 'faded' }),
  ];
}

const draftProblem = ({ store: { problem } }: Workshop): News | undefined =>
  problem && { text: t(`unkept.${problem}`), isProblem: true };
