import { EDITOR_ICONS } from '../../../assets/art/editor.ts';
import { ICONS } from '../../../assets/art/interface.ts';
import { levelCard } from '../modes/bricks/menus/level-picture.ts';
import { button } from '../widgets/buttons.ts';
import { column, gap, high, wide } from '../widgets/layout/blocks.ts';
import { span } from '../widgets/layout/span.ts';
import type { Choice, Menu } from '../widgets/menu/menu.ts';
import { heading, notice, remark } from '../widgets/widgets.ts';
import type { Editor } from './context.ts';
import { t } from './text.ts';
import type { Start } from './workshop.ts';

/** Throwing away lies above the Edit and New buttons that lead here, which are at the foot of their pages. */
const CLEAR_OF_OPENERS = span(130);

export function unsavedMenu({ nav, workshop }: Editor, start: Start): Menu {
  const begin = (): void => {
    workshop.begin(start);
    nav.refresh();
  };
  const resume = (): void => {
    workshop.keepEditing();
    nav.refresh();
  };
  const { level, news } = workshop;
  const saveFirst = (): void => {
    if (workshop.save()) begin();
    else nav.refresh();
  };
  const choices: Choice[] = [
    { name: 'save', label: t('unsaved.save'), colour: 'green', icon: EDITOR_ICONS.save, action: saveFirst },
    { name: 'back', label: t('unsaved.keep'), icon: ICONS.back, action: resume },
  ];
  const discard = { name: 'discard', label: t('unsaved.discard'), icon: EDITOR_ICONS.clear, action: begin };
  return {
    name: 'editor-unsaved',
    title: t('unsaved'),
    veiled: 'opaque',
    back: resume,
    body: [
      column(heading(t('unsaved'), 'pink'), levelCard(level)),
      column(
        remark(t('unsaved.ask'), 30),
        choices.map((choice) => [gap(8), wide(380, button(choice))]),
      ),
    ],
    foot: [
      wide(380, button(discard, 72)),
      high(CLEAR_OF_OPENERS, column(news?.isProblem && notice(news.text))),
    ],
  };
}
