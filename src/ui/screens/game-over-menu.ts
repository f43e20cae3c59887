import { ICONS } from '../../../assets/art/interface.ts';
import { box } from '../../engine/render/box.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import type { App } from '../app.ts';
import { formatNumber } from '../format.ts';
import type { RunResult } from '../run/result.ts';
import { button, centred, label, picture, type Menu } from './menu/menu.ts';
import { heading, exitButton, notice, scoreRow, soundButton, type Exit } from './widgets.ts';

/** What ended a run, in words and in a picture. */
export interface Ending {
  readonly text: string;
  readonly picture: Drawing;
}

export const RESULT_GUARD_MS = 450;
const ROWS = 4;

export function gameOverMenu(
  app: App,
  result: RunResult,
  ending: Ending,
  again: () => void,
  exit: Exit,
): Menu {
  const ranked = result.ranking.map((score, index) => ({ score, rank: index + 1 }));
  // The leaders, with this run in the last row if it ranks below them.
  const rows = ranked.filter(({ rank }) => rank < ROWS || rank === Math.max(ROWS, result.rank ?? 0));
  return {
    name: 'game-over',
    title: 'Game over',
    veiled: true,
    guardMs: RESULT_GUARD_MS,
    back: exit.action,
    widgets: [
      ...(result.rank === 1 ? heading(30, 'New best!') : heading(30, 'Game over', 'pink')),
      picture(centred(130, 160, 116), ending.picture),
      label(centred(246, 500, 44), ending.text, 32),
      label(centred(290, 500, 124), formatNumber(result.score), 112),
      label(centred(412, 500, 44), result.verdict, 30, { colour: 'faded' }),
      ...rows.flatMap(({ score, rank }, row) =>
        scoreRow(centred(490 + row * 40, 400, 40), rank, score, rank === result.rank),
      ),
      button(centred(662, 340, 100), {
        name: 'again',
        label: 'Again',
        colour: 'green',
        icon: ICONS.again,
        action: again,
      }),
      exitButton(box(48, 776, 216, 76), exit),
      soundButton(app, box(276, 776, 216, 76)),
      ...notice(app),
    ],
  };
}
