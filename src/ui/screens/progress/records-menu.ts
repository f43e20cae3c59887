import { chartArt, medalArt } from '../../../../assets/art/progress.ts';
import { outfitPicture } from '../../../../assets/art/shop/outfit.ts';
import { streakOf } from '../../../entities/progress/daily.ts';
import { TOP_SCORES, topScores, type Save, type Score } from '../../../entities/progress/save.ts';
import { RECENT_RUNS, recentScores, totalOf } from '../../../entities/progress/totals.ts';
import { scoreTables, type ScoreTable } from '../../modes/catalog.ts';
import type { Opening } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import {
  backed,
  centred,
  column,
  equalCells,
  gap,
  grid,
  high,
  padded,
  picture,
  row,
  wide,
  type Block,
  type Painter,
} from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import { span } from '../../widgets/layout/span.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { FADED, FADED_LEFT, figure, marked, notice, pageMenu, saveProblem } from '../../widgets/widgets.ts';
import { formatDuration, formatFigure, formatShortDay } from './figures.ts';
import { tablePicker } from './table-picker.ts';
import { t } from './text.ts';
import { wornOutfit } from './wardrobe.ts';

const RANKS_IN_COLUMN = TOP_SCORES / 2;

type RecordsNeeds = Needs<'nav' | 'save' | 'preferences' | 'environment'>;

export function openRecords(needs: RecordsNeeds): Opening {
  let table: string | undefined;
  const turnTo = (page: ScoreTable): void => {
    ({ table } = page);
    needs.nav.refresh();
  };
  const menu = (): Menu => {
    const pages = scoreTables(needs.preferences.value.isSlow, needs.save.value.scores);
    const shown = (pages.find((page) => page.table === table) ?? pages[0]) as ScoreTable;
    return recordsMenu(needs, shown, tablePicker(pages, shown, turnTo));
  };
  return () => ({ menu });
}

function recordsMenu(needs: RecordsNeeds, shown: ScoreTable, picker: Block): Menu {
  const { back } = needs.nav;
  const save = needs.save.value;
  return pageMenu({
    name: 'records',
    title: t('records.title', { table: shown.title }),
    heading: t('records'),
    focus: 'next-table',
    back,
    body: [
      picker,
      topTen(topScores(save, shown.table)),
      column(totalCells(save, shown, needs.environment.today())),
      chart(save, shown),
    ],
    foot: notice(saveProblem(needs.save)),
  });
}

function topTen(scores: readonly Score[]): Block {
  const ranks = Array.from({ length: TOP_SCORES }, (_, index) => {
    const entry = scores[index];
    const score = label(entry ? formatFigure(entry.score) : '–', 31, {
      align: 'right',
      ...(!entry && FADED),
    });
    const day = wide(90, label(entry ? formatShortDay(entry.at) : '', 21, FADED_LEFT));
    return high(52, row(gap(6), picture(medalArt(index + 1, entry !== undefined), 44), score, gap(8), day));
  });
  return equalCells(column(ranks.slice(0, RANKS_IN_COLUMN)), column(ranks.slice(RANKS_IN_COLUMN)));
}

function totalCells(save: Save, { name, table, totals }: ScoreTable, today: string): Block[] {
  const sums = totals.map(({ id, caption, count }) => ({
    title: t(`total.${caption}`),
    value: (count === 'seconds' ? formatDuration : formatFigure)(totalOf(save, table, id)),
  }));
  const streaks = [
    { title: t('streak'), value: formatFigure(streakOf(save, today)) },
    { title: t('streak.best'), value: formatFigure(save.daily.bestStreak) },
  ];
  const shown = name === 'daily' ? [...streaks, ...sums] : sums;
  return grid(
    Math.ceil(shown.length / 2),
    shown.map(({ title, value }) => high(78, figure(value, title))),
  );
}

function chart(save: Save, { table, colour, totals }: ScoreTable): Block {
  const bars = totals.some(({ caption }) => caption === 'levels-tried') ? 'levels' : 'runs';
  const scores = recentScores(save, table);
  const paint: Painter = (width, height) =>
    chartArt(width, height, { scores, slots: RECENT_RUNS, colour, format: formatFigure });
  const title = centred(marked(colour, label(t(`chart.${bars}`), 32)));
  const invitation = row(
    picture(outfitPicture(wornOutfit(save)), 140),
    gap(16),
    label(t('chart.empty'), 32, FADED),
  );
  return padded(
    [8, 0, 4],
    row(title, gap(8), label(scores.length > 0 ? summary(scores) : '', 23, { ...FADED, align: 'right' })),
    high(span(130, 230, 320), backed(paint, padded([24, 12, 16], scores.length === 0 && invitation))),
  );
}

function summary(scores: readonly number[]): string {
  const mean = Math.round(scores.reduce((sum, score) => sum + score, 0) / scores.length);
  return t('chart.summary', { last: formatFigure(scores.at(-1) ?? 0), mean: formatFigure(mean) });
}
