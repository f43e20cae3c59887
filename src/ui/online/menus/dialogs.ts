// A dialog's words are asked for each time that it is drawn, as the language may have changed.
import { MAX_NAME_LENGTH } from '../../../engine/replay/replay.ts';
import { tidyName } from '../../../entities/online/names.ts';
import type { Navigation } from '../../shell/navigation.ts';
import { field, mainButton } from '../../widgets/buttons.ts';
import { column, gap, spring, type Block, type Content } from '../../widgets/layout/blocks.ts';
import { messageMenu } from '../../widgets/message-menu.ts';
import { notice, pageMenu, remark } from '../../widgets/widgets.ts';
import { t } from '../text.ts';
import { Errands } from './errands.ts';

interface NameRequest<Answer> {
  /** What the field begins with. */
  readonly value?: string;
  readonly ask: (name: string) => Promise<Answer>;
  readonly then: (answer: Answer) => void;
}

/** A field for a name, and the button that sends it. */
export function nameForm<Answer>(errands: Errands, { value = '', ask, then }: NameRequest<Answer>) {
  const action = (): void => {
    const name = tidyName(value);
    if (name === '') errands.tell(t('name.missing'));
    else errands.action(() => ask(name), then)();
  };
  const change = (typed: string): void => void (value = typed);
  return {
    field: (label: string): Block =>
      column(remark(label, 30), field({ name: 'name', label, value, maxLength: MAX_NAME_LENGTH, change })),
    button: (name: string, label: string): Block => mainButton({ name, label, action }),
  };
}

interface NameQuestion<Answer> extends NameRequest<Answer> {
  /** `more` lies below the form, and its button says Save unless `submit` is given. */
  readonly words: () => { title: string; label: string; submit?: string; more?: Content };
}

/** The form is at the top, where a phone's keyboard does not cover it. */
export function askName<Answer>(nav: Navigation, question: NameQuestion<Answer>): void {
  const errands = new Errands(nav);
  const form = nameForm(errands, question);
  nav.open(() => {
    const { title, label, submit = t('save'), more } = question.words();
    return pageMenu({
      name: 'ask-name',
      title,
      colour: 'blue',
      back: nav.back,
      body: [column(form.field(label), gap(20), form.button('save', submit)), more, spring],
      foot: notice(errands.news),
    });
  });
}

interface Warning<Answer> {
  /** The message that is its title and its button. Its note has the same id, with `.note`. */
  readonly id: 'delete' | 'club.leave' | 'club.close' | 'member.remove' | 'contest.end';
  readonly subject?: string;
  readonly ask: () => Promise<Answer>;
  readonly then: (answer: Answer) => void;
}

/** For what can't be undone. */
export function confirm<Answer>(nav: Navigation, { id, subject, ask, then }: Warning<Answer>): void {
  const errands = new Errands(nav);
  const action = errands.action(ask, then);
  nav.open(() => {
    const offer = { name: 'confirm', label: t(id), action };
    const lines = [errands.news ?? t(`${id}.note`)];
    return messageMenu({ title: t(id), subject, lines, offer, isFinal: true, back: nav.back });
  });
}
