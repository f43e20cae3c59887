import { cardArt } from '../../../assets/art/interface.ts';
import { grow } from '../../engine/render/box.ts';
import { shorten } from '../text/format.ts';
import { button, centred, label, picture, type Choice, type Menu } from './menu/menu.ts';
import { heading } from './widgets.ts';

export interface Message {
  readonly title: string;
  /** What it is about, such as a file's name. */
  readonly subject?: string;
  readonly lines: readonly string[];
  /** Without one, the only way on is back. */
  readonly offer?: Choice;
  readonly back: () => void;
  readonly backLabel?: string;
}

const MAX_LINES = 3;

/** News that needs a page of its own, such as what is wrong with a file. */
export function messageMenu({ title, subject = '', lines, offer, back, backLabel }: Message): Menu {
  const shown = lines.slice(0, MAX_LINES).map((line) => shorten(line, lines.length > 1 ? 130 : 300));
  if (lines.length > MAX_LINES) shown.push(`…and ${lines.length - MAX_LINES} more.`);
  const card = centred(168, 520, 306);
  return {
    name: 'message',
    title,
    veiled: 'opaque',
    back,
    widgets: [
      ...heading(24, title, 'orange'),
      label(centred(120, 500, 44), shorten(subject, 34), 30, { colour: 'faded' }),
      picture(card, cardArt(card.width, card.height, 'white')),
      label(grow(card, -24), shown.join('\n'), shown.join('').length > 200 ? 22 : 30),
      ...(offer ? [button(centred(530, 380, 100), { ...offer, colour: 'green' })] : []),
      button(centred(offer ? 660 : 560, 260, 84), {
        name: 'back',
        label: backLabel ?? (offer ? 'Cancel' : 'OK'),
        action: back,
      }),
    ],
  };
}
