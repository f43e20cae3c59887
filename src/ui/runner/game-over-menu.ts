import type { Drawing } from '../../engine/render/drawing.ts';
import type { Score } from '../../entities/progress/save.ts';
import { formatDay, formatNumber } from '../text/format.ts';
import { t } from '../text/runs.ts';
import { cells, column, gap, illustration, row, wide, type Block } from '../widgets/layout/blocks.ts';
import { label } from '../widgets/layout/label.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import { exitChoice, heading, listed, newsLines, remark } from '../widgets/widgets.ts';
import type { EndedRun } from './ended-run.ts';
import { resultMenu } from './result-menu.ts';

/** What ended a run, in words and in a picture. */
export interface Ending {
  readonly text: string;
  readonly picture: Drawing;
  /** To the picture's left and right. */
  readonly beside?: readonly [Block, Block];
}

/** Shared by the top scores and the news. */
const LINES = 5;
const MAX_NEWS = 3;

/** `title` gives way to "New best!". */
export function gameOverMenu(ended: EndedRun, ending: Ending, title = usualTitle(ended)): Menu {
  const { session, verdict, exit, raceBest } = ended;
  const news = ended.news.slice(0, MAX_NEWS);
  const room = LINES - news.length;
  // The leaders, with this run in the last row if it ranks below them.
  const rows = ended.ranking
    .map((score, index) => ({ score, rank: index + 1 }))
    .filter(({ rank }) => rank < room || rank === Math.max(room, ended.rank ?? 0));
  const best = t(session.plan.daily ? 'result.new-daily-best' : 'result.new-best');
  const art = illustration(ending.picture, 116);
  return resultMenu(ended, {
    title,
    body: [
      ended.rank === 1 ? heading(best) : heading(title, 'pink'),
      column(ending.beside ? cells(ending.beside[0], art, ending.beside[1]) : art, label(ending.text, 32)),
      column(label(formatNumber(session.game.score), 108), remark(verdict, 29)),
      column(
        newsLines(news),
        rows.map(({ score, rank }) => scoreRow(rank, score, rank === ended.rank)),
      ),
    ],
    others: [exitChoice(exit), raceBest, ...ended.replayChoices()],
  });
}

const usualTitle = ({ session }: EndedRun): string =>
  t(session.plan.daily ? 'result.daily-over' : 'result.game-over');

/** `rank` counts from 1. */
function scoreRow(rank: number, { score, at }: Score, isMarked: boolean): Block {
  const line = row(
    wide(44, label(`${rank}.`, 27, { colour: 'faded', align: 'right' })),
    wide(130, label(formatNumber(score), 27, { align: 'right' })),
    gap(16),
    label(formatDay(at), 22, { colour: 'faded', align: 'right' }),
  );
  return wide(430, listed(line, isMarked));
}
