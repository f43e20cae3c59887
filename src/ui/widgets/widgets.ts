// The pieces that menus share.
import { cardArt, highlightArt, ICONS } from '../../../assets/art/interface.ts';
import type { Colour } from '../../../assets/art/palette.ts';
import { barArt } from '../../../assets/art/progress.ts';
import { SETTINGS_ICONS } from '../../../assets/art/settings.ts';
import type { StoreProblem } from '../../engine/host/store.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import type { Navigation } from '../shell/navigation.ts';
import type { Preferences } from '../shell/preferences.ts';
import { t } from '../text/common.ts';
import { iconButton } from './buttons.ts';
import {
  backed,
  centred,
  column,
  gap,
  high,
  leaf,
  padded,
  painted,
  picture,
  row,
  spring,
  wide,
  type Block,
  type Content,
  type Margins,
} from './layout/blocks.ts';
import { label, type LabelStyle } from './layout/label.ts';
import { span } from './layout/span.ts';
import type { Choice, Menu } from './menu/menu.ts';

/** Why the first of `stores` that has a problem is not being saved. */
export function saveProblem(...stores: { readonly problem: StoreProblem | undefined }[]): string | undefined {
  const problem = stores.find((store) => store.problem)?.problem;
  return problem && t(`cannot-save.${problem}`);
}

export const FADED: LabelStyle = { colour: 'faded' };
export const LEFT: LabelStyle = { align: 'left' };
export const FADED_LEFT: LabelStyle = { ...FADED, ...LEFT };

const MARKED_MARGINS: Margins = [14, 3, 3];

/** Over a swipe of marker. */
export const marked = (colour: Colour, ...content: Content[]): Block =>
  backed((width, height) => highlightArt(width, height, colour), padded(MARKED_MARGINS, content));

/** A line of a list. The player's own is under a swipe of marker. */
export const listed = (line: Block, isOwn: boolean): Block =>
  isOwn ? marked('yellow', line) : padded(MARKED_MARGINS, line);

export const heading = (text: string, colour: Colour = 'yellow'): Block =>
  centred(
    backed(
      (width, height) => highlightArt(width, height * 0.72, colour),
      padded([22, 6, 6], label(text, 64)),
    ),
  );

/** Text that explains. */
export const remark = (text: string, size = 27): Block => padded([14, 3, 3], label(text, size, FADED));

export const card = (colour: Colour, ...content: Content[]): Block =>
  backed((width, height) => cardArt(width, height, colour), padded([28, 27, 18], content));

/** For a menu's foot. */
export const notice = (text: string | undefined): Block | undefined =>
  text ? card('yellow', label(text, 25)) : undefined;

/** A picture beside a title and a note. */
export const entry = (art: Drawing, title: string, note: string, side = 72): Block =>
  padded(
    [12, 0, 0],
    row(picture(art, side), gap(14), column(label(title, 33, LEFT), label(note, 26, FADED_LEFT))),
  );

/** A number over what it counts. */
export const figure = (value: string, caption: string, size = 38): Block =>
  padded([3, 0, 0], label(value, size), label(caption, 22, FADED), spring);

/** `share` is from 0 to 1. */
export const bar = (share: number, colour: Colour, leastWidth = 70): Block =>
  painted(
    (width, height) => barArt(width, Math.min(height, 22), share, colour),
    span(leastWidth, leastWidth, leastWidth, true),
    span(16, 22),
  );

/** Good news, a line each. */
export const newsLines = (news: readonly string[]): Block[] =>
  news.map((text) => wide(480, marked('green', label(text, 26))));

export const soundChoice = (preferences: Preferences) =>
  ({
    name: 'mute',
    label: t(preferences.isMuted ? 'sound.off' : 'sound.on'),
    icon: ICONS[preferences.isMuted ? 'sound-off' : 'sound-on'],
    action: () => preferences.toggleSound(),
  }) satisfies Choice;

export const settingsChoice = (nav: Navigation): Choice => ({
  name: 'settings',
  label: t('settings'),
  icon: SETTINGS_ICONS.settings,
  action: () => nav.go({ to: 'settings' }),
});

export const pasteChoice = (nav: Navigation): Choice => ({
  name: 'paste-link',
  label: t('paste-link'),
  action: () => nav.go({ to: 'paste' }),
});

/** Where a run was started from, and so where leaving it leads. */
export interface Exit {
  readonly label: string;
  readonly action: () => void;
}

export const exitChoice = (exit: Exit): Choice => ({ name: 'home', icon: ICONS.home, ...exit });

export interface Page extends Omit<Menu, 'head'> {
  readonly back: () => void;
  /** Where it differs from the title. */
  readonly heading?: string;
  readonly colour?: Colour;
  /** At the top right. */
  readonly corner?: Block;
}

/** As wide as the way back, which keeps a heading in the middle. */
const EMPTY_CORNER = leaf(span(0, 76), span(0));

/** A menu on a sheet of its own, under a heading and a way back. */
export function pageMenu({ heading: text, colour, corner = EMPTY_CORNER, ...menu }: Page): Menu {
  const back = iconButton({ name: 'back', label: t('back'), icon: ICONS.back, action: menu.back });
  const head = row(back, spring, heading(text ?? menu.title, colour), spring, corner);
  return { veiled: 'opaque', head: high(span(76, 96), head), ...menu };
}
