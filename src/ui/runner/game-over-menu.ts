import { ICONS } from '../../../assets/art/interface.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import { formatNumber } from '../text/format.ts';
import { t } from '../text/runs.ts';
import { button, centred, label, picture, type Menu, type Widget } from '../widgets/menu/menu.ts';
import { buttonRow, exitChoice, heading, newsLines, scoreRow } from '../widgets/widgets.ts';
import type { EndedRun } from './ended-run.ts';

/** What ended a run, in words and in a picture. */
export interface Ending {
  readonly text: string;
  readonly picture: Drawing;
}

export const RESULT_GUARD_MS = 450;
/** Shared by the top scores and the news. */
const LINES = 5;
const LINE_HEIGHT = 35;
const FIRST_LINE_Y = 480;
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
  const line = (index: number, width: number) =>
    centred(FIRST_LINE_Y + index * LINE_HEIGHT, width, LINE_HEIGHT);
  const best = t(session.plan.daily ? 'result.new-daily-best' : 'result.new-best');
  return {
    name: 'game-over',
    title,
    veiled: true,
    guardMs: RESULT_GUARD_MS,
    back: exit.action,
    widgets: [
      ...(ended.rank === 1 ? heading(30, best) : heading(30, title, 'pink')),
      picture(centred(130, 160, 116), ending.picture),
      label(centred(246, 520, 44), ending.text, 32),
      label(centred(290, 500, 124), formatNumber(session.game.score), 112),
      label(centred(412, 530, 44), verdict, verdict.length > 40 ? 24 : 30, { colour: 'faded' }),
      ...newsLines(line(0, 480), news),
      ...rows.flatMap(({ score, rank }, row) =>
        scoreRow(line(news.length + row, 400), rank, score, rank === ended.rank),
      ),
      againButton(ended),
      ...buttonRow(768, 92, [exitChoice(exit), ...(raceBest ? [raceBest] : []), ...ended.replayChoices()]),
      ...ended.notice,
    ],
  };
}

const usualTitle = ({ session }: EndedRun): string =>
  t(session.plan.daily ? 'result.daily-over' : 'result.game-over');

export const againButton = (ended: EndedRun): Widget =>
  button(centred(666, 340, 98), {
    name: 'again',
    label: t('again'),
    colour: 'green',
    icon: ICONS.again,
    action: () => ended.again(),
  });
