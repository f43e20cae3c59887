import { CAUSE_ART } from '../../../../../assets/art/breakthrough/causes.ts';
import { cardArt, ICONS } from '../../../../../assets/art/interface.ts';
import { gradeArt } from '../../../../../assets/art/notebook.ts';
import { box } from '../../../../engine/render/box.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import { gradeOf } from '../../../../entities/breakthrough/notebook/grade.ts';
import { openYears } from '../../../../entities/breakthrough/progress.ts';
import type { EndedRun } from '../../../runner/ended-run.ts';
import { againButton, RESULT_GUARD_MS, type Ending } from '../../../runner/game-over-menu.ts';
import { formatNumber } from '../../../text/format.ts';
import { centred, label, picture, type Choice, type Menu, type Widget } from '../../../widgets/menu/menu.ts';
import { buttonRow, exitChoice, heading, newsLines } from '../../../widgets/widgets.ts';
import { endingOf } from '../../climb/views/endings.ts';
import { buildPictures } from './build.ts';
import { t } from './text.ts';
import { newUnlocks, nextUnlock } from './unlocks.ts';

const PAPER = centred(96, 516, 380);
/** Of the picture that is shared: the heading, the card and a line for the game's address. */
const PICTURE_HEIGHT = 530;

/** The result of a run of the notebook. */
export function reportCard(ended: EndedRun<BreakthroughGame>): Menu {
  const { session, exit, nav, raceBest } = ended;
  const { game } = session;
  const { before, after } = session.close();
  const title = t(ended.rank === 1 ? 'report.best' : 'report.title');
  const card = cardOf(game, ended.verdict);
  const unlocked = newUnlocks(482, game.rules, before, after);
  const year = openYears(game.rules, after);
  const news = [
    ...(year > openYears(game.rules, before) ? [t('report.year-open', { year })] : []),
    ...ended.news,
  ];
  const nextY = unlocked.length > 0 ? 540 : 496;
  const notebook: Choice = {
    name: 'notebook',
    label: t('notebook'),
    icon: ICONS.notebook,
    action: () => nav.go({ to: 'notebook' }),
  };
  const shared = {
    height: PICTURE_HEIGHT,
    widgets: [
      ...heading(4, t('report.shared'), 'orange'),
      ...card,
      label(centred(480, 500, 40), location.host + location.pathname, 26, { colour: 'faded' }),
    ],
  };
  return {
    name: 'game-over',
    title,
    veiled: true,
    guardMs: RESULT_GUARD_MS,
    back: exit.action,
    widgets: [
      ...heading(4, title, ended.rank === 1 ? 'yellow' : 'orange'),
      ...card,
      ...unlocked,
      ...nextUnlock(nextY, game.rules, after),
      ...newsLines(centred(nextY + 60, 480, 33), news.slice(0, unlocked.length > 0 ? 2 : 3)),
      againButton(ended),
      ...buttonRow(768, 92, [
        exitChoice(exit),
        notebook,
        ...(raceBest ? [raceBest] : []),
        ...ended.replayChoices(shared),
      ]),
      ...ended.notice,
    ],
  };
}

function cardOf(game: BreakthroughGame, verdict: string): Widget[] {
  const grade = gradeOf(game);
  const ending = endingIn(game);
  const walls = game.rules.notebook?.walls ?? 0;
  const figures = [
    [game.wallsCleared > walls ? `${game.wallsCleared}` : `${game.wallsCleared}/${walls}`, t('report.walls')],
    [`×${game.bestMultiplier}`, t('report.multiplier')],
    [formatNumber(game.starsCaught), t('report.stars')],
    [`${game.year}`, t('report.year')],
  ] as const;
  return [
    picture(PAPER, cardArt(PAPER.width, PAPER.height, 'white')),
    picture(box(32, 120, 132, 124), gradeArt(grade), t('report.grade', { grade })),
    label(box(168, 120, 340, 90), formatNumber(game.score), 86),
    label(box(168, 206, 340, 38), verdict, 26, { colour: 'faded' }),
    picture(box(40, 246, 112, 68), ending.picture),
    label(box(168, 254, 340, 52), ending.text, 31),
    ...figures.flatMap(([figure, caption], index) => [
      label(box(30 + index * 120, 314, 120, 46), figure, 40),
      label(box(30 + index * 120, 356, 120, 28), caption, 22, { colour: 'faded' }),
    ]),
    ...buildPictures(game, box(34, 388, 462, 74)),
  ];
}

const isArenaCause = (cause: string): cause is keyof typeof CAUSE_ART => Object.hasOwn(CAUSE_ART, cause);

export function endingIn({ endedBy, climb }: BreakthroughGame): Ending {
  if (endedBy === null) return { text: t('ended.won'), picture: ICONS.trophy };
  return isArenaCause(endedBy)
    ? { text: t(`ended.${endedBy}`), picture: CAUSE_ART[endedBy] }
    : endingOf(climb);
}
