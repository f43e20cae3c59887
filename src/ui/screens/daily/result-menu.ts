import { MEDAL_ART, TWIST_ART } from '../../../../assets/art/daily/badges.ts';
import { firstTryArt } from '../../../../assets/art/daily/stickers.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import { dateOf, dayNumber } from '../../../engine/sim/calendar.ts';
import { PRIZES, rankOf, type Gold, type Medal } from '../../../entities/daily/medals.ts';
import { dailyNumber, twistOf, type Twist } from '../../../entities/daily/twists.ts';
import { attemptOf, isFirstTry, medalStars, resultOn } from '../../../entities/progress/daily-results.ts';
import { dailyDateOf } from '../../../entities/progress/daily.ts';
import type { EndedRun } from '../../runner/ended-run.ts';
import { resultMenu } from '../../runner/result-menu.ts';
import { formatNumber } from '../../text/format.ts';
import { t as runs } from '../../text/runs.ts';
import {
  badged,
  cells,
  column,
  gap,
  picture,
  row,
  type Block,
  type Content,
} from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { card, exitChoice, FADED, figure, heading, newsLines } from '../../widgets/widgets.ts';
import { calendarChoice, shareChoice } from './choices.ts';
import { squares } from './days.ts';
import type { DailyGame } from './play/daily-game.ts';
import { t } from './text.ts';
import { targetOf, twistTitle } from './words.ts';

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
  const prize = picture(medal === 'none' ? TWIST_ART[twist] : MEDAL_ART[medal], 150);
  const firstTry = isMarked && picture(firstTryArt(t('first')), 62, t('calendar.first-tries'));
  return resultMenu(ended, {
    title,
    body: [
      heading(title, medal === 'none' ? 'pink' : 'yellow'),
      card(
        'white',
        label(name, 32, FADED),
        row(
          badged(prize, 'right', firstTry),
          gap(12),
          column(label(formatNumber(score), 84), squares(stages, 50)),
        ),
        gap(10),
        game.stages.isFinished ? figuresOf(game) : label(ending, 32),
        gap(6),
        label(verdict, 26, FADED),
      ),
      column(nextUp(twist, game.stages.gold, result?.medal ?? medal, day), newsLines(news)),
    ],
    others: [exitChoice(exit), calendarChoice(nav), raceBest, ...replayChoices],
  });
}

/** What a finished run's score is made of. */
function figuresOf({ finishLine, starsCaught, bestMultiplier = 1, hearts }: DailyGame): Block {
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
  return cells(figures.map(([value, caption]) => figure(value, caption, 34)));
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
function nextUp(twist: Twist, gold: Gold, best: Medal, day: string | undefined): Content {
  const medal = PRIZES[rankOf(best)];
  const coming = day && twistOf(dateOf(dayNumber(day) + 1));
  const line = (art: Drawing, text: string): Block => row(picture(art, 62), gap(10), label(text, 30));
  if (medal)
    return line(
      MEDAL_ART[medal],
      t('result.next', { medal: t(`medal.${medal}`), target: targetOf(medal, twist, gold) }),
    );
  return coming ? line(TWIST_ART[coming], t('result.tomorrow', { twist: twistTitle(coming) })) : [];
}
