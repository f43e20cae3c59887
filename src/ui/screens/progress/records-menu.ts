import { outfitPicture } from '../../../../assets/art/shop/outfit.ts';
import { highlightArt } from '../../../../assets/art/interface.ts';
import { chartArt, medalArt } from '../../../../assets/art/progress.ts';
import { box, type Box } from '../../../engine/render/box.ts';
import { streakOf } from '../../../entities/progress/daily.ts';
import { TOP_SCORES, topScores, type Save, type Score } from '../../../entities/progress/save.ts';
import { RECENT_RUNS, recentScores, totalOf } from '../../../entities/progress/totals.ts';
import type { Opening } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import { centred, label, picture, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { backButton, heading, notice, saveProblem } from '../../widgets/widgets.ts';
import { formatDuration, formatFigure, formatShortDay } from './figures.ts';
import { wornOutfit } from './wardrobe.ts';
import { tablePicker } from './table-picker.ts';
import { scoreTables, type ScoreTable } from '../../modes/catalog.ts';
import { t } from './text.ts';

const RANKS_IN_COLUMN = TOP_SCORES / 2;

type RecordsNeeds = Needs<'nav' | 'save' | 'preferences' | 'environment'>;

export function openRecords(needs: RecordsNeeds): Opening {
  const pages = scoreTables(needs.preferences.value.isSlow, needs.save.value.scores);
  let shown = pages[0] as ScoreTable;
  const turnTo = (page: ScoreTable): void => {
    shown = page;
    needs.nav.refresh();
  };
  return () => ({ menu: () => recordsMenu(needs, shown, tablePicker(120, pages, shown, turnTo)) });
}

function recordsMenu(needs: RecordsNeeds, shown: ScoreTable, picker: readonly Widget[]): Menu {
  const { back } = needs.nav;
  const save = needs.save.value;
  const foot = notice(saveProblem(needs.save));
  return {
    name: 'records',
    title: t('records.title', { table: shown.title }),
    veiled: 'opaque',
    focus: 'next-table',
    back,
    widgets: [
      backButton(back),
      ...heading(20, t('records')),
      ...picker,
      ...topTen(topScores(save, shown.table)),
      ...totalCells(save, shown, needs.environment.today()),
      ...chart(save, shown, centred(706, 504, foot.length > 0 ? 150 : 236)),
      ...foot,
    ],
  };
}

function topTen(scores: readonly Score[]): Widget[] {
  return Array.from({ length: TOP_SCORES }, (_, index) => {
    const [x, y] = [18 + Math.floor(index / RANKS_IN_COLUMN) * 258, 204 + (index % RANKS_IN_COLUMN) * 54];
    const entry = scores[index];
    const medal = picture(box(x, y + 5, 44, 44), medalArt(index + 1, entry !== undefined));
    const words = box(x + 48, y, 104, 54);
    if (!entry) return [medal, label(words, '–', 32, { colour: 'faded', align: 'right' })];
    return [
      medal,
      label(words, formatFigure(entry.score), 32, { align: 'right' }),
      label(box(x + 162, y + 4, 92, 50), formatShortDay(entry.at), 21, { colour: 'faded', align: 'left' }),
    ];
  }).flat();
}

function totalCells(save: Save, { name, table, totals }: ScoreTable, today: string): Widget[] {
  const sums = totals.map(({ id, caption, count }) => ({
    title: t(`total.${caption}`),
    figure: (count === 'seconds' ? formatDuration : formatFigure)(totalOf(save, table, id)),
  }));
  const streaks = [
    { title: t('streak'), figure: formatFigure(streakOf(save, today)) },
    { title: t('streak.best'), figure: formatFigure(save.daily.bestStreak) },
  ];
  const cells = name === 'daily' ? [...streaks, ...sums] : sums;
  const columns = Math.ceil(cells.length / 2);
  const width = 504 / columns;
  return cells.flatMap(({ title, figure }, index) => {
    const [x, y] = [18 + (index % columns) * width, 492 + Math.floor(index / columns) * 80];
    return [
      label(box(x, y, width, 46), figure, 38),
      label(box(x, y + 42, width, 28), title, 22, { colour: 'faded' }),
    ];
  });
}

function chart(save: Save, { table, colour, totals }: ScoreTable, place: Box): Widget[] {
  const bars = totals.some(({ caption }) => caption === 'levels-tried') ? 'levels' : 'runs';
  const scores = recentScores(save, table);
  const title = box(place.x, place.y - 46, 190, 44);
  const drawing = chartArt(place.width, place.height, {
    scores,
    slots: RECENT_RUNS,
    colour,
    format: formatFigure,
  });
  const remark = box(title.x + 194, title.y + 4, place.width - 200, 40);
  return [
    picture(title, highlightArt(title.width, title.height, colour)),
    label(title, t(`chart.${bars}`), 32),
    picture(place, drawing),
    ...(scores.length > 0
      ? [label(remark, summary(scores), 23, { colour: 'faded', align: 'right' })]
      : invitation(save, place)),
  ];
}

function summary(scores: readonly number[]): string {
  const mean = Math.round(scores.reduce((sum, score) => sum + score, 0) / scores.length);
  return t('chart.summary', { last: formatFigure(scores.at(-1) ?? 0), mean: formatFigure(mean) });
}

const invitation = (save: Save, { x, y, width, height }: Box): Widget[] => [
  picture(box(x + 30, y + 16, 140, height - 44), outfitPicture(wornOutfit(save))),
  label(box(x + 180, y, width - 220, height - 8), t('chart.empty'), 32, {
    colour: 'faded',
  }),
];
