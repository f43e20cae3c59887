import { dotsArt } from '../../../../assets/art/progress.ts';
import { wrap } from '../../../engine/sim/scalar.ts';
import type { ScoreTable } from '../../modes/catalog.ts';
import { button } from '../../widgets/buttons.ts';
import { centred, column, painted, picture, row, wide, type Block } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import { ANY_LENGTH, span } from '../../widgets/layout/span.ts';
import { marked } from '../../widgets/widgets.ts';
import { t } from './text.ts';

/** A longer name would be too small to read on its button. */
const MAX_LETTERS = 8;

const fitting = ({ title }: ScoreTable, otherwise: string): string =>
  title.length > MAX_LETTERS ? otherwise : title;

/** The table's name between those of its neighbours, which turn through any number of tables. */
export function tablePicker(
  pages: readonly ScoreTable[],
  shown: ScoreTable,
  turnTo: (page: ScoreTable) => void,
): Block {
  const { title, colour, picture: icon } = shown;
  const index = pages.indexOf(shown);
  const neighbour = (step: number): ScoreTable => pages[wrap(index + step, pages.length)] ?? shown;
  const [previous, next] = [neighbour(-1), neighbour(1)];
  const turn = (name: string, page: ScoreTable, text: string): Block =>
    wide(134, button({ name, label: text, spoken: page.title, action: () => turnTo(page) }, 68, 26));
  const dots = painted((width, height) => dotsArt(width, height, pages.length, index), ANY_LENGTH, span(16));
  return row(
    turn('previous-table', previous, `‹\u00a0${fitting(previous, t('previous'))}`),
    column(row(picture(icon, 54), centred(marked(colour, label(title, 42)))), dots),
    turn('next-table', next, `${fitting(next, t('next'))}\u00a0›`),
  );
}
