import { MEDAL_ART, TWIST_ART } from '../../../../assets/art/daily/badges.ts';
import { FLAME, pencilled } from '../../../../assets/art/daily/stickers.ts';
import { TICK } from '../../../../assets/art/progress.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import { dateOf, dayNumber } from '../../../engine/sim/calendar.ts';
import { ARCADE_2 } from '../../../entities/climb/rules/v2/arcade.ts';
import { twisted } from '../../../entities/climb/rules/v2/twists.ts';
import { goldOfWalls, PRIZES, rankOf, type Gold } from '../../../entities/daily/medals.ts';
import type { DayResult, Friend } from '../../../entities/daily/stored.ts';
import { dailyNumber, isClimbTwist, twistOf, WEEK, type Twist } from '../../../entities/daily/twists.ts';
import { friendsOn, resultOn } from '../../../entities/progress/daily-results.ts';
import { dailyRun, dailySeed, streakOf } from '../../../entities/progress/daily.ts';
import type { Save } from '../../../entities/progress/save.ts';
import type { Opening, Screen } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import { formatDate, formatNumber, shorten } from '../../text/format.ts';
import { button, buttonRow } from '../../widgets/buttons.ts';
import {
  badged,
  cells,
  column,
  equalCells,
  gap,
  padded,
  picture,
  roomy,
  row,
  spring,
  unzoomed,
  wide,
  type Block,
  type Content,
} from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { Choice, Menu } from '../../widgets/menu/menu.ts';
import {
  card,
  FADED,
  FADED_LEFT,
  LEFT,
  marked,
  notice,
  pageMenu,
  remark,
  saveProblem,
} from '../../widgets/widgets.ts';
import { calendarChoice, shareChoice } from './choices.ts';
import { dayCell, squares } from './days.ts';
import { t } from './text.ts';
import { friendName, targetOf, twistTitle } from './words.ts';

type DailyNeeds = Needs<'nav' | 'save' | 'stores' | 'preferences' | 'environment'>;

const MOST_FRIENDS = 3;
/** The week on show runs up to the day after tomorrow, for a look at what is coming. */
const DAYS_BEHIND = 4;

export const openDaily =
  (needs: DailyNeeds): Opening =>
  () =>
    dailyScreen(needs);

/** Today's Daily, or the one that `rival` was played on. */
export function dailyScreen(needs: DailyNeeds, rival?: Replay): Screen {
  const { nav, save, preferences, environment } = needs;
  const dayNow = (): string => rival?.daily ?? environment.today();
  const play = (): void => nav.go({ to: 'run', request: { ...dailyRun(dayNow()), rival } });
  const menu = (): Menu => {
    const [day, today] = [dayNow(), environment.today()];
    const twist = twistOf(day);
    const result = resultOn(save.value, day);
    const title = t(preferences.value.isSlow ? 'slow-title' : 'title', { number: dailyNumber(day) });
    const friends = friendsOn(save.value, day);
    const sender = friends.find(({ name }) => name === rival?.name);
    const shown = [...new Set([...(sender ? [sender] : []), ...friends])].slice(0, MOST_FRIENDS);
    const others: (Choice | undefined)[] = [
      calendarChoice(nav),
      shareChoice(needs, day),
      day === today
        ? undefined
        : { name: 'today', label: t('today'), action: () => nav.replace({ to: 'daily' }) },
    ];
    const boast = sender && t('friend', { name: friendName(sender), score: sender.score });
    const about = column(label(twistTitle(twist), 50, LEFT), label(t(`help.${twist}`), 27, FADED_LEFT));
    return pageMenu({
      name: 'daily',
      title,
      colour: 'blue',
      back: nav.back,
      body: [
        column(
          remark(formatDate(day, 'full')),
          card('white', row(picture(TWIST_ART[twist], 136), gap(12), about)),
        ),
        equalCells(targets(twist, goldOf(twist, dailySeed(day)), result)),
        cells(
          column(shown.map(friendNote)),
          roomy(
            280,
            column(
              button({ name: 'play', label: t('play'), colour: 'green', action: play }, 108),
              gap(6),
              standing(result, boast),
            ),
          ),
          column(streak(streakOf(save.value, today))),
        ),
        equalCells(week(save.value, day)),
        buttonRow(86, others),
      ],
      foot: notice(saveProblem(save) ?? (day === today ? undefined : t('other-day'))),
    });
  };
  return { menu, topic: { ...dailyRun(dayNow()), isSlow: preferences.value.isSlow } };
}

const goldOf = (twist: Twist, seed: number): Gold =>
  isClimbTwist(twist) ? twisted(ARCADE_2, twist, seed).finish.gold : goldOfWalls(twist);

const targets = (twist: Twist, gold: Gold, result?: DayResult): Block[] =>
  PRIZES.map((medal) => {
    const isWon = rankOf(result?.medal ?? 'none') >= rankOf(medal);
    const art = picture(
      isWon || !result ? MEDAL_ART[medal] : pencilled(MEDAL_ART[medal]),
      88,
      t(`medal.${medal}`),
    );
    const prize = wide(116, badged(art, 'right', isWon && picture(TICK, 36, t('target.won'))));
    return padded([6, 0, 0], prize, label(targetOf(medal, twist, gold), 24), spring);
  });

const friendNote = (friend: Friend): Block =>
  unzoomed(marked('pink', label(shorten(friendName(friend), 12), 22), label(formatNumber(friend.score), 21)));

const streak = (days: number): Content =>
  days > 0 && [
    row(picture(FLAME, 52), label(String(days), 46)),
    label(t('streak', { streak: days }), 21, FADED),
  ];

const standing = (result?: DayResult, boast?: string): Block =>
  result
    ? column(squares(result.stages, 42), label(formatNumber(result.score), 36))
    : label(boast ?? t('unplayed'), 24, { colour: boast ? 'ink' : 'faded' });

const week = (save: Save, day: string): Block[] =>
  WEEK.map((_, offset) => dayCell(save, dateOf(dayNumber(day) + offset - DAYS_BEHIND), day, 'week'));
