import { MEDAL_ART, TWIST_ART } from '../../../../assets/art/daily/badges.ts';
import { firstTryArt } from '../../../../assets/art/daily/stickers.ts';
import { cardArt } from '../../../../assets/art/interface.ts';
import { box } from '../../../engine/render/box.ts';
import { dateOf, dayNumber } from '../../../engine/sim/calendar.ts';
import { PRIZES, rankOf, type Gold, type Medal } from '../../../entities/daily/medals.ts';
import { dailyNumber, twistOf, type Twist } from '../../../entities/daily/twists.ts';
import { attemptOf, isFirstTry, medalStars, resultOn } from '../../../entities/progress/daily-results.ts';
import { dailyDateOf } from '../../../entities/progress/daily.ts';
import type { EndedRun } from '../../runner/ended-run.ts';
import { againButton, RESULT_GUARD_MS } from '../../runner/game-over-menu.ts';
import { formatNumber } from '../../text/format.ts';
import { t as runs } from '../../text/runs.ts';
import { centred, label, picture, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { buttonRow, exitChoice, heading, newsLines } from '../../widgets/widgets.ts';
import { calendarChoice, shareChoice } from './choices.ts';
import { squares } from './days.ts';
import type { DailyGame } from './play/daily-game.ts';
import { t } from './text.ts';
import { targetOf, twistTitle } from './words.ts';

const CARD = centred(96, 516, 380);
const MOST_NEWS = 3;

/** `ending` tells what stopped a run short of the finish. */
export function dailyResultMenu(ended: EndedRun, game: DailyGame, twist: Twist, ending = ''): Menu {
  const { session, exit, nav, raceBest } = ended;
  const { before, after } = session.close();
  const { medal, score, stages } = attemptOf(game);
  const day = dailyDateOf(session.plan);
  const result = day ? resultOn(after, day) : undefined;
  const isMarked = result?.first.id === session.plan.id && isFirstTry(result);
  const title = medal === 'none' ? runs('result.daily-over') : t('won', { medal: t(`medal.${medal}`) });
  const name = day ? t('name', { number: dailyNumber(day), twist: twistTitle(twist) }) : twistTitle(twist);
  const stars = medalStars(after) - medalStars(before);
  const news = [...(stars > 0 ? [t('result.pay', { stars })] : []), ...ended.news].slice(0, MOST_NEWS);
  const verdict = verdictOn(ended, day);
  // A day is shared as its best run.
  const share = day && session.counts ? shareChoice(ended, day) : undefined;
  const replayChoices = ended.replayChoices().map((choice) => (choice.name === share?.name ? share : choice));
  return {
    name: 'game-over',
    title,
    veiled: true,
    guardMs: RESULT_GUARD_MS,
    back: exit.action,
    widgets: [
      ...heading(4, title, medal === 'none' ? 'pink' : 'yellow'),
      picture(CARD, cardArt(CARD.width, CARD.height, 'white')),
      label(centred(126, 470, 42), name, 32, { colour: 'faded' }),
      picture(box(30, 172, 150, 150), medal === 'none' ? TWIST_ART[twist] : MEDAL_ART[medal]),
      ...(isMarked
        ? [picture(box(120, 168, 66, 66), firstTryArt(t('first')), t('calendar.first-tries'))]
        : []),
      label(box(186, 168, 316, 94), formatNumber(score), 88),
      squares(box(194, 268, 300, 52), stages),
      ...(game.stages.isFinished ? figuresOf(game) : [label(centred(340, 460, 60), ending, 32)]),
      label(centred(412, 470, 42), verdict, verdict.length > 36 ? 22 : 27, { colour: 'faded' }),
      ...nextUp(twist, game.stages.gold, result?.medal ?? medal, day),
      ...newsLines(centred(556, 480, 34), news),
      againButton(ended),
      ...buttonRow(768, 92, [
        exitChoice(exit),
        calendarChoice(nav),
        ...(raceBest ? [raceBest] : []),
        ...replayChoices,
      ]),
      ...ended.notice,
    ],
  };
}

/** What a finished run's score is made of. */
function figuresOf({ finishLine, starsCaught, bestMultiplier = 1, hearts }: DailyGame): Widget[] {
  const points = finishLine?.points;
  const plus = (bonus: number): string => `+${formatNumber(bonus)}`;
  const figures: [figure: string, caption: string][] = points
    ? [
        [formatNumber(points.height), t('figure.height')],
        [plus(points.stars), t('figure.stars-caught', { count: starsCaught })],
        [plus(points.hearts), t('figure.hearts-left', { count: hearts })],
        [plus(points.speed), t('figure.speed')],
      ]
    : [
        [formatNumber(starsCaught), t('figure.stars')],
        [`×${bestMultiplier}`, t('figure.multiplier')],
        [String(hearts), t('figure.hearts')],
      ];
  const width = 480 / figures.length;
  return figures.flatMap(([figure, caption], index) => [
    label(box(30 + index * width, 334, width, 44), figure, 34),
    label(box(30 + index * width, 374, width, 30), caption, 22, { colour: 'faded' }),
  ]);
}

/** Against the day's best, since other days were other courses. */
function verdictOn({ session, verdict }: EndedRun, day: string | undefined): string {
  if (session.rival || !session.counts) return verdict;
  if (!day) return t('result.practice');
  const earlier = resultOn(session.close().before, day);
  if (!earlier || earlier.first.id === session.plan.id) return t('result.first');
  const margin = session.game.score - earlier.score;
  return margin > 0 ? t('result.better', { margin }) : t('result.best', { best: earlier.score });
}

/** The next medal or, after gold, the next day's twist. */
function nextUp(twist: Twist, gold: Gold, best: Medal, day: string | undefined): Widget[] {
  const medal = PRIZES[rankOf(best)];
  const coming = day && twistOf(dateOf(dayNumber(day) + 1));
  const line = (art: (typeof TWIST_ART)[Twist], text: string): Widget[] => [
    picture(box(70, 484, 66, 66), art),
    label(box(144, 492, 360, 52), text, 32, { align: 'left' }),
  ];
  if (medal)
    return line(
      MEDAL_ART[medal],
      t('result.next', { medal: t(`medal.${medal}`), target: targetOf(medal, twist, gold) }),
    );
  return coming ? line(TWIST_ART[coming], t('result.tomorrow', { twist: twistTitle(coming) })) : [];
}
