import { ICONS } from '../../../../assets/art/interface.ts';
import type { Colour } from '../../../../assets/art/palette.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import type { Table } from '../../../entities/progress/totals.ts';
import { MODES } from '../../modes.ts';

export interface TableLook {
  readonly title: string;
  readonly colour: Colour;
  readonly picture: Drawing;
  /** What the chart's bars are, if not runs. */
  readonly bars?: string;
}

/** How each table of scores is shown, in the order of the records' pages. */
export const TABLE_LOOKS: Readonly<Record<Table, TableLook>> = {
  arcade: MODES.arcade,
  daily: { title: 'Daily', colour: 'blue', picture: ICONS['mode-daily'] },
  classic: MODES.classic,
  bricks: { ...MODES.bricks, bars: 'levels' },
};
