import { cardArt } from '../../../assets/art/interface.ts';
import { grow } from '../../engine/render/box.ts';
import { shorten } from '../text/format.ts';
import { button, centred, label, picture, type Choice, type Menu } from './menu/menu.ts';
import { heading } from './widgets.ts';
import type { Navigation, Opening } from '../shell/navigation.ts';
import { t } from '../text/common.ts';
import { explain } from '../text/explain.ts';

export interface Message {
  readonly title: string;
  /** What it is about, such as a file's name. */
  readonly subject?: string;
  readonly lines: readonly string[];
  /** Without one, the only way on is back. */
  readonly offer?: Choice;
  /** Whether the offer can't be undone. Cancel then has the focus, and the place of the button before. */
  readonly isFinal?: boolean;
  readonly back: () => void;
  readonly backLabel?: string;
}

const MAX_LINES = 3;

/** News that needs a page of its own, such as what is wrong with a file. */
export function messageMenu({ title, subject = '', lines, offer, isFinal, back, backLabel }: Message): Menu {
  const shown = lines.slice(0, MAX_LINES).map((line) => shorten(line, lines.length > 1 ? 130 : 300));
  if (lines.length > MAX_LINES) shown.push(t('message.more', { count: lines.length - MAX_LINES }));
  const card = centred(168, 520, 306);
  return {
    name: 'message',
    title,
    veiled: 'opaque',
    focus: isFinal ? 'back' : undefined,
    back,
    widgets: [
      ...heading(24, title, 'orange'),
      label(centred(120, 500, 44), shorten(subject, 34), 30, { colour: 'faded' }),
      picture(card, cardArt(card.width, card.height, 'white')),
      label(grow(card, -24), shown.join('\n'), shown.join('').length > 200 ? 22 : 30),
      ...(offer
        ? [button(centred(isFinal ? 660 : 530, 380, 100), { ...offer, colour: isFinal ? 'pink' : 'green' })]
        : []),
      button(centred(offer && !isFinal ? 660 : 540, 260, 84), {
        name: 'back',
        label: backLabel ?? t(offer ? 'message.cancel' : 'message.ok'),
        action: back,
      }),
    ],
  };
}

/** A dialog that says why `subject` can't be opened. What lies beneath it stays as it was. */
export const refusal = (nav: Navigation, subject: string, cause: string): Opening => ({
  dialog: () => messageMenu({ title: t('message.refused'), subject, lines: [cause], back: nav.back }),
});

/** What `open` gives or, if it throws, a refusal. */
export async function orRefusal(
  nav: Navigation,
  subject: string,
  open: () => Opening | Promise<Opening>,
): Promise<Opening> {
  try {
    return await open();
  } catch (error) {
    // This is how a browser reports code that did not arrive, which is no fault of the subject's.
    if (error instanceof TypeError) throw error;
    return refusal(nav, subject, explain(error));
  }
}
