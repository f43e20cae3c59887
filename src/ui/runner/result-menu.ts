import { ICONS } from '../../../assets/art/interface.ts';
import { t } from '../text/runs.ts';
import { buttonRow, mainButton } from '../widgets/buttons.ts';
import { column, gap } from '../widgets/layout/blocks.ts';
import type { Choice, Menu } from '../widgets/menu/menu.ts';
import type { EndedRun } from './ended-run.ts';

export const RESULT_GUARD_MS = 450;

interface Result extends Pick<Menu, 'title' | 'body'>, Partial<Pick<Menu, 'name' | 'veiled'>> {
  /** The large buttons. Again by default. */
  readonly main?: readonly (Choice | undefined)[];
  /** The row under them. */
  readonly others: readonly (Choice | undefined)[];
}

export const againChoice = (ended: EndedRun): Choice => ({
  name: 'again',
  label: t('again'),
  colour: 'green',
  icon: ICONS.again,
  action: () => ended.again(),
});

/** What every result has: a guard against stray presses, the ways on, and the strip at its foot. */
export function resultMenu(
  ended: EndedRun,
  { body, main = [againChoice(ended)], others, ...menu }: Result,
): Menu {
  const large = main.filter((choice) => choice !== undefined);
  return {
    name: 'game-over',
    veiled: true,
    guardMs: RESULT_GUARD_MS,
    back: ended.exit.action,
    ...menu,
    body: [
      ...body,
      column(large.length > 1 ? buttonRow(100, large) : large.map(mainButton), gap(6), buttonRow(92, others)),
    ],
    foot: ended.notice,
  };
}
