import { TOOL_ICONS } from '../../../assets/art/editor-tools.ts';
import { EDITOR_ICONS, slipArt } from '../../../assets/art/editor.ts';
import { ICONS } from '../../../assets/art/interface.ts';
import { pickFile } from '../../engine/host/files.ts';
import { hitsOf, type Level } from '../../entities/bricks/levels/level.ts';
import { levelRequest } from '../modes/bricks/playlist.ts';
import { shorten } from '../text/format.ts';
import {
  backed,
  column,
  gap,
  high,
  padded,
  row,
  spring,
  unzoomed,
  wide,
  type Block,
  type Painter,
} from '../widgets/layout/blocks.ts';
import { label } from '../widgets/layout/label.ts';
import { MARGIN } from '../widgets/layout/page.ts';
import { span } from '../widgets/layout/span.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import { FADED_LEFT, LEFT } from '../widgets/widgets.ts';
import { ROOM } from './board.ts';
import type { Editor, Press } from './context.ts';
import { detailsMenu } from './details-menu.ts';
import { takeGridKey } from './grid-keys.ts';
import { helpFor } from './inspector.ts';
import { openPicture } from './picture-menu.ts';
import { openSetMenu } from './set-menu.ts';
import { share } from './share-menu.ts';
import { t } from './text.ts';
import { keyButton, keyRow, type Key } from './tiles.ts';
import { tray } from './tray.ts';
import type { News, Workshop } from './workshop.ts';

/** The top row of keys, and the room under it where the board is drawn. */
const HEAD = span(ROOM.y + ROOM.height - MARGIN.y);
const TOP_KEY = { width: 76, height: span(70) };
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
    focus: workshop.tools.atHand[0]?.name,
    head: high(HEAD, column(unzoomed(topRow(editor, press, back)), spring)),
    body: [
      column(
        status(workshop, input.device === 'gamepad'),
        tray(editor, press),
        keyRow(88, toolKeys(workshop, press)),
        keyRow(88, [...viewKeys(workshop, press), ...levelKeys(editor, press)]),
      ),
    ],
  };
}

function topRow(editor: Editor, press: Press, back: () => void): Block {
  const { level, set } = editor.workshop;
  const topKey = (described: Key): Block => wide(TOP_KEY.width, high(TOP_KEY.height, keyButton(described)));
  const bricks = t('bricks', { count: level.bricks.length });
  const count = set.levels.length;
  const choosePicture = (): void => pickFile((file) => void openPicture(editor, file), 'image/*');
  return row(
    topKey({ name: 'back', caption: t('back'), picture: ICONS.back, action: back }),
    gap(6),
    column(
      label(shorten(level.name, TITLE_LETTERS), 28, LEFT),
      label(count > 1 ? t('place', { number: set.index + 1, count, bricks }) : bricks, 22, FADED_LEFT),
    ),
    topKey(key('picture', t('picture'), press(choosePicture))),
    topKey(
      key(
        'set',
        t('set'),
        press(() => openSetMenu(editor)),
      ),
    ),
  );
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
function status(workshop: Workshop, hasGamepad: boolean): Block {
  const news = workshop.news ?? draftProblem(workshop);
  const help = helpOf(workshop);
  const text = news?.text ?? (hasGamepad ? t('help.pad', { help }) : help);
  const slip: Painter = (...size) => slipArt(...size, news?.isProblem ? 'pink' : 'green');
  // Two lines fit, so that the keys stay put as the words change.
  const words = high(
    span(52, 52, 70),
    padded([6, 1, 1], label(text, 21, { colour: news ? 'ink' : 'faded' })),
  );
  return news ? backed(slip, words) : words;
}

const draftProblem = ({ store: { problem } }: Workshop): News | undefined =>
  problem && { text: t(`unkept.${problem}`), isProblem: true };
