import { cardArt, highlightArt, ICONS } from '../../../assets/art/interface.ts';
import type { Colour } from '../../../assets/art/palette.ts';
import { SETTINGS_ICONS } from '../../../assets/art/settings.ts';
import type { StoreProblem } from '../../engine/host/store.ts';
import { box, grow, type Box } from '../../engine/render/box.ts';
import type { Score } from '../../entities/progress/save.ts';
import type { Navigation } from '../shell/navigation.ts';
import type { Preferences } from '../shell/preferences.ts';
import { t } from '../text/common.ts';
import { formatDay, formatNumber } from '../text/format.ts';
import { button, centred, label, picture, type Button, type Choice, type Widget } from './menu/menu.ts';

/** Why the first of `stores` that has a problem is not being saved. */
export function saveProblem(...stores: { readonly problem: StoreProblem | undefined }[]): string | undefined {
  const problem = stores.find((store) => store.problem)?.problem;
  return problem && t(`cannot-save.${problem}`);
}

/** Clear of a back button. */
const HEADING_WIDTH = 360;

export function heading(y: number, text: string, colour: Colour = 'yellow', width = HEADING_WIDTH): Widget[] {
  const swipe = centred(y + 22, Math.min(width, 70 + text.length * 28), 60);
  return [
    picture(swipe, highlightArt(swipe.width, swipe.height, colour)),
    label(centred(y, width - 10, 96), text, 66),
  ];
}

/** A card at the foot of the page, if there is any `text`. */
export function notice(text: string | undefined): Widget[] {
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
    return [picture(place, highlightArt(place.width, place.height, 'green')), label(place, text, 26)];
  });

export const soundChoice = (preferences: Preferences): Choice => ({
  name: 'mute',
  label: t(preferences.isMuted ? 'sound.off' : 'sound.on'),
  icon: ICONS[preferences.isMuted ? 'sound-off' : 'sound-on'],
  action: () => preferences.toggleSound(),
});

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

/** The small way back, at a menu's top left. */
export const backButton = (action: () => void): Button =>
  button(box(10, 22, 76, 72), { name: 'back', label: t('back'), icon: ICONS.back, action });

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
