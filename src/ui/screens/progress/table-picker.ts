import { highlightArt } from '../../../../assets/art/interface.ts';
import { dotsArt } from '../../../../assets/art/progress.ts';
import { box } from '../../../engine/render/box.ts';
import type { Table } from '../../../entities/progress/totals.ts';
import { buttonsOf, centred, label, picture, type Widget } from '../menu/menu.ts';
import { pager } from '../widgets.ts';
import { TABLE_LOOKS } from './tables.ts';

const TABLES = Object.keys(TABLE_LOOKS) as Table[];
const ARROW_XS = [14, 430];

/** The table's name between two arrows, which turn through any number of tables. */
export function tablePicker(y: number, shown: Table, turnTo: (table: Table) => void): Widget[] {
  const { title, colour, picture: icon } = TABLE_LOOKS[shown];
  const index = TABLES.indexOf(shown);
  const arrows = buttonsOf(pager(y, index, TABLES.length, (page) => turnTo(TABLES[page] ?? shown)));
  const name = box(190, y + 2, 220, 54);
  const dots = centred(y + 60, 300, 16);
  return [
    ...arrows.map((arrow, side) => ({ ...arrow, place: { ...arrow.place, x: ARROW_XS[side] ?? 0 } })),
    picture(box(124, y - 2, 62, 60), icon),
    picture(name, highlightArt(name.width, name.height, colour)),
    label(name, title, Math.min(44, 440 / title.length)),
    picture(dots, dotsArt(dots.width, dots.height, TABLES.length, index)),
  ];
}
