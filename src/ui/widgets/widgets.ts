import { cardArt, highlightArt, ICONS } from '../../../assets/art/interface.ts';
import type { Colour } from '../../../assets/art/palette.ts';
import { SETTINGS_ICONS } from '../../../assets/art/settings.ts';
import type { StoreProblem } from '../../engine/host/store.ts';
import { box, grow, type Box } from '../../engine/render/box.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import { wrap } from '../../engine/sim/scalar.ts';
import type { Score } from '../../entities/progress/save.ts';
import type { App } from '../shell/app.ts';
import { t } from '../text/common.ts';
import { formatDay, formatNumber } from '../text/format.ts';
import { button, centred, label, picture, type Button, type Choice, type Widget } from './menu/menu.ts';

export const SAVE_PROBLEMS: Readonly<Record<StoreProblem, string>> = {
  blocked: "Inkhop can't save: this browser blocks storage.",
  full: "Inkhop can't save: this browser's storage is full.",
  damaged: "Inkhop can't save: what was saved is damaged, and is left as it is.",
  newer: "Inkhop can't save: what was saved is from a newer version, and is left as it is.",
};

export function heading(y: number, text: string, colour: Colour = 'yellow'): Widget[] {
  // Long headings shrink, to stay clear of a back button.
  const size = Math.min(66, 800 / text.length);
  const swipe = centred(y + 22, Math.min(360, 70 + text.length * size * 0.42), 60);
  return [
    picture(swipe, highlightArt(swipe.width, swipe.height, colour)),
    label(centred(y, 500, 96), text, size),
  ];
}

/** A card at the foot of the page, with `text` or else with what keeps the game from saving. */
export function notice(app: App, text = app.save.problem && SAVE_PROBLEMS[app.save.problem]): Widget[] {
  if (!text) return [];
  const card = centred(858, 520, 98);
  return [picture(card, cardArt(card.width, card.height, 'yellow')), label(grow(card, -14), text, 25)];
}

const ROW_WIDTH = 512;
const MAX_BUTTON_WIDTH = 232;
const ROW_GAP = 4;

/** Buttons of one size, side by side in the middle of the page. */
export function buttonRow(y: number, height: number, choices: readonly Choice[]): Button[] {
  const pitch = Math.min(MAX_BUTTON_WIDTH, Math.floor(ROW_WIDTH / choices.length));
  const { x } = centred(y, pitch * choices.length - ROW_GAP, height);
  return choices.map((choice, index) => button(box(x + index * pitch, y, pitch - ROW_GAP, height), choice));
}

/** Good news, a line each, from `first` down. */
export const newsLines = (first: Box, news: readonly string[]): Widget[] =>
  news.flatMap((text, index) => {
    const place = { ...first, y: first.y + index * first.height };
    return [
      picture(place, highlightArt(place.width, place.height, 'green')),
      label(place, text, Math.min(26, (2.2 * place.width) / text.length)),
    ];
  });

export function soundChoice(app: App): Choice {
  const { muted } = app.save.value;
  return {
    name: 'mute',
    label: muted ? 'Sound off' : 'Sound on',
    icon: ICONS[muted ? 'sound-off' : 'sound-on'],
    action: () => app.toggleSound(),
  };
}

export const settingsChoice = (app: App, back: () => void): Choice => ({
  name: 'settings',
  label: 'Settings',
  icon: SETTINGS_ICONS.settings,
  action: () =>
    void app.load(import('../screens/settings/settings-menu.ts'), ({ showSettings }) =>
      showSettings(app, back),
    ),
});

/** Where a run was started from, and so where leaving it leads. */
export interface Exit {
  readonly label: string;
  readonly action: () => void;
}

export const toStart = (app: App): Exit => ({ label: 'Menu', action: () => app.showStart() });

export const exitChoice = (exit: Exit): Choice => ({ name: 'home', icon: ICONS.home, ...exit });

/** The small way back, at a menu's top left. */
export const backButton = (action: () => void): Button =>
  button(box(10, 22, 76, 72), { name: 'back', label: t('back'), icon: ICONS.back, action });

/** Arrows and "2 of 5", for a list that is longer than a page. Pages count from 0 and wrap around. */
export function pager(y: number, page: number, pages: number, turnTo: (page: number) => void): Widget[] {
  if (pages < 2) return [];
  const arrow = (x: number, name: string, label: string, icon: Drawing, step: number): Button =>
    button(box(x, y, 96, 72), { name, label, icon, action: () => turnTo(wrap(page + step, pages)) });
  return [
    arrow(96, 'previous-page', 'Previous page', ICONS.back, -1),
    label(centred(y, 150, 68), `${page + 1} of ${pages}`, 32),
    arrow(348, 'next-page', 'Next page', mirrored(ICONS.back), 1),
  ];
}

const mirrored = (drawing: Drawing): Drawing => ({
  ...drawing,
  paint(context) {
    context.scale(-1, 1);
    drawing.paint(context);
  },
});

/** One line of a table of scores. `rank` counts from 1. */
export function scoreRow(place: Box, rank: number, { score, at }: Score, isMarked = false): Widget[] {
  const { x, y, width, height } = place;
  const size = height * 0.78;
  return [
    ...(isMarked ? [picture(place, highlightArt(width, height, 'yellow'))] : []),
    label(box(x, y, 52, height), `${rank}.`, size, { colour: 'faded', align: 'right' }),
    label(box(x + 56, y, 140, height), formatNumber(score), size, { align: 'right' }),
    label(box(x + 200, y, width - 220, height), formatDay(at), size * 0.8, {
      colour: 'faded',
      align: 'right',
    }),
  ];
}
