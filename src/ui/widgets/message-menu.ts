import type { Navigation, Opening } from '../shell/navigation.ts';
import { t } from '../text/common.ts';
import { explain } from '../text/explain.ts';
import { shorten } from '../text/format.ts';
import { button, mainButton } from './buttons.ts';
import { column, gap, high, wide } from './layout/blocks.ts';
import { label } from './layout/label.ts';
import type { Choice, Menu } from './menu/menu.ts';
import { card, heading, remark } from './widgets.ts';

export interface Message {
  readonly title: string;
  /** What it is about, such as a file's name. */
  readonly subject?: string;
  readonly lines: readonly string[];
  /** Without one, the only way on is back. */
  readonly offer?: Choice;
  /** Whether the offer can't be undone. Cancel then has the focus, and the offer lies where no button led here. */
  readonly isFinal?: boolean;
  readonly back: () => void;
  readonly backLabel?: string;
}

const MAX_LINES = 3;

/** News that needs a page of its own, such as what is wrong with a file. */
export function messageMenu({ title, subject = '', lines, offer, isFinal, back, backLabel }: Message): Menu {
  const shown = lines.slice(0, MAX_LINES).map((line) => shorten(line, lines.length > 1 ? 130 : 300));
  if (lines.length > MAX_LINES) shown.push(t('message.more', { count: lines.length - MAX_LINES }));
  const cancel = {
    name: 'back',
    label: backLabel ?? t(offer ? 'message.cancel' : 'message.ok'),
    action: back,
  };
  const text = shown.join('\n');
  return {
    name: 'message',
    title,
    veiled: 'opaque',
    focus: isFinal ? 'back' : undefined,
    back,
    body: [
      column(
        heading(title, 'orange'),
        remark(shorten(subject, 34), 30),
        card('white', high(220, label(text, text.length > 200 ? 24 : 30))),
      ),
      column(offer && !isFinal && [mainButton(offer), gap(20)], wide(260, button(cancel))),
    ],
    foot: offer && isFinal && mainButton({ ...offer, colour: 'pink' }),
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
