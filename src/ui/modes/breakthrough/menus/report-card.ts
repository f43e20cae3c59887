import { CAUSE_ART } from '../../../../../assets/art/breakthrough/causes.ts';
import { ICONS } from '../../../../../assets/art/interface.ts';
import { gradeArt } from '../../../../../assets/art/notebook.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import { gradeOf } from '../../../../entities/breakthrough/notebook/grade.ts';
import { openYears } from '../../../../entities/breakthrough/progress.ts';
import type { EndedRun } from '../../../runner/ended-run.ts';
import type { Ending } from '../../../runner/game-over-menu.ts';
import { resultMenu } from '../../../runner/result-menu.ts';
import { formatNumber } from '../../../text/format.ts';
import {
  cells,
  column,
  gap,
  illustration,
  picture,
  row,
  spring,
  wide,
  type Block,
} from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import type { Choice, Menu } from '../../../widgets/menu/menu.ts';
import { card, exitChoice, FADED, figure, heading, newsLines, remark } from '../../../widgets/widgets.ts';
import { endingOf } from '../../climb/views/endings.ts';
import { buildPictures } from './build.ts';
import { t } from './text.ts';
import { newUnlocks, nextUnlock } from './unlocks.ts';

/** Of the picture that is shared: the heading, the card and a line for the game's address. */
const PICTURE_HEIGHT = 560;

/** The result of a run of the notebook. */
export function reportCard(ended: EndedRun<BreakthroughGame>): Menu {
  const { session, exit, nav, raceBest } = ended;
  const { game } = session;
  const { before, after } = session.close();
  const title = t(ended.rank === 1 ? 'report.best' : 'report.title');
  const report = cardOf(game, ended.verdict);
  const unlocked = newUnlocks(game.rules, before, after);
  const year = openYears(game.rules, after);
  const news = [
    ...(year > openYears(game.rules, before) ? [t('report.year-open', { year })] : []),
    ...ended.news,
  ];
  const notebook: Choice = {
    name: 'notebook',
    label: t('notebook'),
    icon: ICONS.notebook,
    action: () => nav.go({ to: 'notebook' }),
  };
  const shared = {
    height: PICTURE_HEIGHT,
    body: [heading(t('report.shared'), 'orange'), report, remark(location.host + location.pathname)],
  };
  return resultMenu(ended, {
    title,
    body: [
      heading(title, ended.rank === 1 ? 'yellow' : 'orange'),
      report,
      column(unlocked, nextUnlock(game.rules, after), newsLines(news.slice(0, unlocked ? 2 : 3))),
    ],
    others: [exitChoice(exit), notebook, raceBest, ...ended.replayChoices(shared)],
  });
}

function cardOf(game: BreakthroughGame, verdict: string): Block {
  const grade = gradeOf(game);
  const ending = endingIn(game);
  const walls = game.rules.notebook?.walls ?? 0;
  const figures = [
    [game.wallsCleared > walls ? `${game.wallsCleared}` : `${game.wallsCleared}/${walls}`, t('report.walls')],
    [`×${game.bestMultiplier}`, t('report.multiplier')],
    [formatNumber(game.starsCaught), t('report.stars')],
    [`${game.year}`, t('report.year')],
  ] as const;
  const beside = (art: Block, ...words: Block[]): Block =>
    row(wide(128, art), gap(8), spring, column(words), spring);
  return card(
    'white',
    beside(
      picture(gradeArt(grade), 124, t('report.grade', { grade })),
      label(formatNumber(game.score), 82),
      label(verdict, 26, FADED),
    ),
    beside(illustration(ending.picture, 60), label(ending.text, 30)),
    cells(figures.map(([value, caption]) => figure(value, caption))),
    gap(4),
    buildPictures(game, 72),
  );
}

const isArenaCause = (cause: string): cause is keyof typeof CAUSE_ART => Object.hasOwn(CAUSE_ART, cause);

export function endingIn({ endedBy, climb }: BreakthroughGame): Ending {
  if (endedBy === null) return { text: t('ended.won'), picture: ICONS.trophy };
  return isArenaCause(endedBy)
    ? { text: t(`ended.${endedBy}`), picture: CAUSE_ART[endedBy] }
    : endingOf(climb);
}
