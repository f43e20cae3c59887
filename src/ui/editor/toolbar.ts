import { EDITOR_ICONS, slipArt } from '../../../assets/art/editor.ts';
import { TOOL_ICONS } from '../../../assets/art/editor-tools.ts';
import { ICONS } from '../../../assets/art/interface.ts';
import { pickFile } from '../../engine/host/files.ts';
import { box } from '../../engine/render/box.ts';
import { hitsOf, type Level } from '../../entities/bricks/levels/level.ts';
import { FOLD } from '../layout.ts';
import { levelRequest } from '../modes/bricks/playlist.ts';
import { shorten } from '../text/format.ts';
import { label, picture, type Menu, type Widget } from '../widgets/menu/menu.ts';
import type { Editor, Press } from './context.ts';
import { detailsMenu } from './details-menu.ts';
import { takeGridKey } from './grid-keys.ts';
import { helpFor } from './inspector.ts';
import { openPicture } from './picture-menu.ts';
import { openSetMenu } from './set-menu.ts';
import { share } from './share-menu.ts';
import { t } from './text.ts';
import { keyButton, slot, type Key } from './tiles.ts';
import { tray } from './tray.ts';
import type { News, Workshop } from './workshop.ts';

const TOP_KEYS = box(4, 0, 534, 74);
const KEYS = box(4, 782, 534, 176);
const ACROSS = 7;
const STATUS = box(6, FOLD, 528, 52);
/** The most letters that the status holds on one line. */
const LINE_LETTERS = 58;
const TITLE_LETTERS = 24;
/** A grid with more columns than this gets a second step of zoom. */
const COARSE_COLUMNS = 20;

/** The editor's main screen: the level's name above the grid, and every tool below it. */
export function toolbar(editor: Editor): Menu {
  const { nav, input, workshop } = editor;
  const press: Press = (change) => () => {
    workshop.hand.lift();
    workshop.news = undefined;
    workshop.tools.isOnGrid = false;
    change();
    nav.refresh();
  };
  const keys = [...toolKeys(workshop, press), ...viewKeys(workshop, press), ...levelKeys(editor, press)];
  const back = (): void => nav.replace({ to: 'levels' });
  return {
    name: 'editor',
    title: t('title'),
    back,
    takeKey({ code }) {
      const isTaken = takeGridKey(workshop, code);
      if (isTaken) nav.refresh();
      return isTaken;
    },
    widgets: [
      ...status(workshop, input.device === 'gamepad'),
      ...tray(editor, press),
      ...keys.map((key, index) => keyButton(slot(KEYS, ACROSS, 2, index), key)),
      ...topRow(editor, press, back),
    ],
  };
}

function topRow(editor: Editor, press: Press, back: () => void): Widget[] {
  const { level, set } = editor.workshop;
  const place = (index: number) => slot(TOP_KEYS, ACROSS, 1, index);
  const bricks = t('bricks', { count: level.bricks.length });
  const count = set.levels.length;
  const choosePicture = (): void => pickFile((file) => void openPicture(editor, file), 'image/*');
  return [
    keyButton(place(0), { name: 'back', caption: t('back'), picture: ICONS.back, action: back }),
    label(box(86, 0, 296, 42), shorten(level.name, TITLE_LETTERS), 32, { align: 'left' }),
    label(
      box(86, 38, 296, 30),
      count > 1 ? t('place', { number: set.index + 1, count, bricks }) : bricks,
      23,
      {
        align: 'left',
        colour: 'faded',
      },
    ),
    keyButton(place(5), key('picture', t('picture'), press(choosePicture))),
    keyButton(
      place(6),
      key(
        'set',
        t('set'),
        press(() => openSetMenu(editor)),
      ),
    ),
  ];
}

function toolKeys({ tools }: Workshop, press: Press): Key[] {
  // A second press puts a tool down.
  const toolKey = (tool: typeof tools.tool): Key => ({
    ...key(
      tool,
      t(`tool.${tool}`),
      press(() => tools.take(tools.tool === tool ? 'paint' : tool)),
    ),
    isOn: tools.tool === tool,
  });
  const mirror = press(() => (tools.isMirrored = !tools.isMirrored));
  return [
    ...(['paint', 'line', 'fill', 'erase', 'move', 'pan'] as const).map(toolKey),
    { ...key('mirror', t('mirror'), mirror), isOn: tools.isMirrored },
  ];
}

function viewKeys(workshop: Workshop, press: Press): Key[] {
  const { draft, tools } = workshop;
  const steps = draft.level.columns > COARSE_COLUMNS ? [2, 4] : [2];
  const zoom = steps.find((step) => step > tools.lens.zoom) ?? 1;
  const magnify = press(() => {
    tools.lens = { ...tools.lens, zoom };
    if (zoom === 1 && tools.tool === 'pan') tools.take('paint');
    if (zoom > 1) workshop.news = { text: t('zoom.help') };
  });
  return [
    {
      ...key(
        'undo',
        t('undo'),
        press(() => workshop.travel('undo')),
      ),
      isDimmed: !draft.canUndo,
    },
    {
      ...key(
        'redo',
        t('redo'),
        press(() => workshop.travel('redo')),
      ),
      isDimmed: !draft.canRedo,
    },
    zoom > 1
      ? key('zoom', t('zoom'), magnify)
      : { ...key('zoom', t('zoom.out'), magnify), picture: TOOL_ICONS.whole },
  ];
}

const isPlayable = (level: Level): boolean => hitsOf(level) > 0 || level.guardian !== undefined;

function levelKeys(editor: Editor, press: Press): Key[] {
  const { nav, workshop } = editor;
  const { set, level } = workshop;
  const unlessEmpty = (levels: readonly Level[], action: () => unknown) =>
    press(() => {
      if (levels.some(isPlayable)) action();
      else workshop.news = { text: t('unplayable'), isProblem: true };
    });
  const save = unlessEmpty(set.levels, () => workshop.save());
  const send = unlessEmpty(set.levels, () => share(editor));
  const test = unlessEmpty([level], () =>
    nav.go({ to: 'run', request: levelRequest(level, { isTest: true }) }),
  );
  return [
    key(
      'details',
      t('details'),
      press(() => nav.open(() => detailsMenu(editor))),
    ),
    key('save', t('save'), save),
    key('share', t('share'), send),
    { ...key('test', t('test'), test), colour: 'green' },
  ];
}

const KEY_ICONS = { ...EDITOR_ICONS, ...TOOL_ICONS };

const key = (name: keyof typeof KEY_ICONS, caption: string, action: () => void): Key => ({
  name,
  caption,
  picture: KEY_ICONS[name],
  action,
});

function helpOf({ tools: { tool, swatch }, chosen }: Workshop): string {
  if (chosen && tool !== 'pan') return helpFor(chosen);
  return tool === 'paint' ? swatch.help() : t(`tool.${tool}.help`);
}

/** The latest news, or else why the draft is not being kept, or else what a press would do. */
function status(workshop: Workshop, hasGamepad: boolean): Widget[] {
  const news = workshop.news ?? draftProblem(workshop);
  const help = helpOf(workshop);
  const text = news?.text ?? (hasGamepad ? t('help.pad', { help }) : help);
  const slip = slipArt(STATUS.width, STATUS.height, news?.isProblem ? 'pink' : 'green');
  return [
    ...(news ? [picture(STATUS, slip)] : []),
    label(STATUS, text, text.length > LINE_LETTERS ? 20 : 24, { colour: news ? 'ink' : 'faded' }),
  ];
}

const draftProblem = ({ store: { problem } }: Workshop): News | undefined =>
  problem && { text: t(`unkept.${problem}`), isProblem: true };
