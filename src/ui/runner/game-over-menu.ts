import { ICONS } from '../../../assets/art/interface.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import type { App } from '../shell/app.ts';
import { formatNumber } from '../text/format.ts';
import type { RunResult } from './result.ts';
import { button, centred, label, picture, type Choice, type Menu } from '../widgets/menu/menu.ts';
import {
  buttonRow,
  exitChoice,
  heading,
  newsLines,
  notice,
  scoreRow,
  type Exit,
} from '../widgets/widgets.ts';

/** What ended a run, in words and in a picture. */
export interface Ending {
  readonly text: string;
  readonly picture: Drawing;
}

export interface GameOver {
  readonly title?: string;
  readonly result: RunResult;
  readonly ending: Ending;
  readonly again: () => void;
  readonly exit: Exit;
  /** More buttons, beside the way out. */
  readonly choices?: readonly Choice[];
}

export const RESULT_GUARD_MS = 450;
/** Shared by the top scores and the news. */
const LINES = 5;
const LINE_HEIGHT = 35;
const FIRST_LINE_Y = 480;
const MAX_NEWS = 3;

export function gameOverMenu(
  app: App,
  { title = 'Game over', result, ending, again, exit, choices = [] }: GameOver,
): Menu {
  const news = result.news?.slice(0, MAX_NEWS) ?? [];
  const room = LINES - news.length;
  // The leaders, with this run in the last row if it ranks below them.
  const rows = result.ranking
    .map((score, index) => ({ score, rank: index + 1 }))
    .filter(({ rank }) => rank < room || rank === Math.max(room, result.rank ?? 0));
  const line = (index: number, width: number) =>
    centred(FIRST_LINE_Y + index * LINE_HEIGHT, width, LINE_HEIGHT);
  return {
    name: 'game-over',
    title,
    veiled: true,
    guardMs: RESULT_GUARD_MS,
    back: exit.action,
    widgets: [
      ...(result.rank === 1 ? heading(30, 'New best!') : heading(30, title, 'pink')),
      picture(centred(130, 160, 116), ending.picture),
      label(centred(246, 520, 44), ending.text, 32),
      label(centred(290, 500, 124), formatNumber(result.score), 112),
      label(centred(412, 530, 44), result.verdict, result.verdict.length > 40 ? 24 : 30, { colour: 'faded' }),
      ...newsLines(line(0, 480), news),
      ...rows.flatMap(({ score, rank }, row) =>
        scoreRow(line(news.length + row, 400), rank, score, rank === result.rank),
      ),
      button(centred(666, 340, 98), {
        name: 'again',
        label: 'Again',
        colour: 'green',
        icon: ICONS.again,
        action: again,
      }),
      ...buttonRow(768, 92, [exitChoice(exit), ...choices]),
      ...notice(app),
    ],
  };
}
