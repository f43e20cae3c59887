import { MAX_NAME_LENGTH } from '../../../engine/replay/replay.ts';
import { tidyName } from '../../../entities/online/names.ts';
import type { Navigation } from '../../shell/navigation.ts';
import { field, mainButton } from '../../widgets/buttons.ts';
import { column, gap, spring, type Block, type Content } from '../../widgets/layout/blocks.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { messageMenu } from '../../widgets/message-menu.ts';
import { notice, pageMenu, remark } from '../../widgets/widgets.ts';
import { t } from '../text.ts';
import { Errands } from './errands.ts';

export interface NameQuestion<Answer> {
  readonly label: string;
  readonly value?: string;
  readonly submit: { readonly name: string; readonly label: string };
  readonly ask: (name: string) => Promise<Answer>;
  readonly then: (answer: Answer) => void;
}

/** A field for a name, and the button that sends it. */
export function nameForm<Answer>(errands: Errands, { label, value = '', submit, ask, then }: NameQuestion<Answer>) {
  const action = (): void => {
    const name = tidyName(value);
    if (name === '') errands.tell(t('name.missing'));
    else errands.action(() => ask(name), then)();
  };
  const change = (typed: string): void => void (value = typed);
  return {
    field: (): Block => column(remark(label, 30), field({ name: 'name', label, value, maxLength: MAX_NAME_LENGTH, change })),
    button: (): Block => mainButton({ ...submit, action }),
  };
}

/** `more` lies below. The form is at the top, where a phone's keyboard does not cover it. */
export function askName<Answer>(nav: Navigation, title: string, question: NameQuestion<Answer>, more?: Content): void {
  const errands = new Errands(nav);
  const form = nameForm(errands, question);
  nav.open(
    (): Menu =>
      pageMenu({
        name: 'ask-name',
        title,
        colour: 'blue',
        back: nav.back,
        body: [column(form.field(), gap(20), form.button()), more, spring],
        foot: notice(errands.news),
      }),
  );
}

interface Warning<Answer> {
  readonly title: string;
  readonly subject?: string;
  readonly note: string;
  readonly ask: () => Promise<Answer>;
  readonly then: (answer: Answer) => void;
}

/** For what can't be undone. The title is also its button's label. */
export function confirm<Answer>(nav: Navigation, { title, subject, note, ask, then }: Warning<Answer>): void {
  const errands = new Errands(nav);
  const offer = { name: 'confirm', label: title, action: errands.action(ask, then) };
  nav.open(() => messageMenu({ title, subject, lines: [errands.news ?? note], offer, isFinal: true, back: nav.back }));
}
