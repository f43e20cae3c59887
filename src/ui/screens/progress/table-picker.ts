import { highlightArt } from '../../../../assets/art/interface.ts';
import { dotsArt } from '../../../../assets/art/progress.ts';
import { box } from '../../../engine/render/box.ts';
import { wrap } from '../../../engine/sim/scalar.ts';
import { button, centred, label, picture, type Widget } from '../../widgets/menu/menu.ts';
import type { ScoreTable } from '../../modes/catalog.ts';
import { t } from './text.ts';

/** A longer name would be too small to read on its button. */
const MAX_LETTERS = 8;

const fitting = ({ title }: ScoreTable, otherwise: string): string =>
  title.length > MAX_LETTERS ? otherwise : title;

/** The table's name between those of its neighbours, which turn through any number of tables. */
export function tablePicker(
  y: number,
  pages: readonly ScoreTable[],
  shown: ScoreTable,
  turnTo: (page: ScoreTable) => void,
): Widget[] {
  const { title, colour, picture: icon } = shown;
  const index = pages.indexOf(shown);
  const neighbour = (step: number): ScoreTable => pages[wrap(index + step, pages.length)] ?? shown;
  const [previous, next] = [neighbour(-1), neighbour(1)];
  const name = box(212, y + 2, 176, 54);
  const dots = centred(y + 60, 240, 16);
  return [
    button(box(12, y, 134, 68), {
      name: 'previous-table',
      label: `‹ ${fitting(previous, t('previous'))}`,
      spoken: previous.title,
      action: () => turnTo(previous),
    }),
    picture(box(152, y - 2, 58, 60), icon),
    picture(name, highlightArt(name.width, name.height, colour)),
    label(name, title, Math.min(44, 370 / title.length)),
    picture(dots, dotsArt(dots.width, dots.height, pages.length, index)),
    button(box(394, y, 134, 68), {
      name: 'next-table',
      label: `${fitting(next, t('next'))} ›`,
      spoken: next.title,
      action: () => turnTo(next),
    }),
  ];
}
