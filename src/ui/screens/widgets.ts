import { cardArt, highlightArt, ICONS } from '../../../assets/art/interface.ts';
import type { Colour } from '../../../assets/art/palette.ts';
import type { StoreProblem } from '../../engine/host/store.ts';
import { box, grow, type Box } from '../../engine/render/box.ts';
import type { Score } from '../../entities/progress/save.ts';
import type { App } from '../app.ts';
import { formatDay, formatNumber } from '../format.ts';
import { button, centred, label, picture, type Button, type Widget } from './menu/menu.ts';

const SAVE_PROBLEMS: Readonly<Record<StoreProblem, string>> = {
  blocked: "Inkhop can't save: this browser blocks storage.",
  full: "Inkhop can't save: this browser's storage is full.",
  damaged: "Inkhop can't save: the saved records are damaged, and are left as they are.",
  newer: "Inkhop can't save: the saved records are from a newer version, and are left as they are.",
};

export function heading(y: number, text: string, colour: Colour = 'yellow'): Widget[] {
  const swipe = centred(y + 22, Math.min(480, 70 + text.length * 28), 60);
  return [
    picture(swipe, highlightArt(swipe.width, swipe.height, colour)),
    label(centred(y, 500, 96), text, 66),
  ];
}

/** A card at the foot of the page, with `text` or else with what keeps the game from saving. */
export function notice(app: App, text = app.save.problem && SAVE_PROBLEMS[app.save.problem]): Widget[] {
  if (!text) return [];
  const card = centred(858, 520, 98);
  return [picture(card, cardArt(card.width, card.height, 'yellow')), label(grow(card, -14), text, 25)];
}

export function soundButton(app: App, place: Box): Button {
  const { muted } = app.save.value;
  return button(place, {
    name: 'mute',
    label: muted ? 'Sound off' : 'Sound on',
    icon: ICONS[muted ? 'sound-off' : 'sound-on'],
    action: () => app.toggleSound(),
  });
}

export const homeButton = (app: App, place: Box): Button =>
  button(place, { name: 'home', label: 'Menu', icon: ICONS.home, action: () => app.showStart() });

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
