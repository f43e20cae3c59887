import { ICONS } from '../../../../assets/art/interface.ts';
import type { Colour } from '../../../../assets/art/palette.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { tableOf, type Contest, type Table } from '../../../entities/progress/totals.ts';
import { MODES } from '../../modes/catalog.ts';
import { t } from '../../text/missions.ts';

interface ContestLook {
  readonly title: string;
  readonly colour: Colour;
  readonly picture: Drawing;
  /** What the chart's bars are, if not runs. */
  readonly bars?: 'runs' | 'levels';
}

/** In the order of the records' pages. */
export const CONTEST_LOOKS: Readonly<Record<Contest, ContestLook>> = {
  arcade: MODES.arcade,
  breakthrough: MODES.breakthrough,
  daily: {
    get title() {
      return t('table.daily');
    },
    colour: 'blue',
    picture: ICONS['mode-daily'],
  },
  classic: MODES.classic,
  bricks: { ...MODES.bricks, bars: 'levels' },
};

export interface TablePage extends ContestLook {
  readonly contest: Contest;
  readonly table: Table;
}

/** Every contest, and then each table of the slower game that has a score. */
export function tablePages({ scores }: Save): TablePage[] {
  const contests = Object.keys(CONTEST_LOOKS) as Contest[];
  const pages = contests.map((contest) => ({ ...CONTEST_LOOKS[contest], contest, table: contest }));
  const slow = pages.map((page) => ({
    ...page,
    title: t('table.slow', { table: page.title }),
    table: tableOf(page.contest, true),
  }));
  return [...pages, ...slow.filter(({ table }) => table in scores)];
}
