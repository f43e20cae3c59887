import { MEDAL_ART, TWIST_ART } from '../../../../assets/art/daily/badges.ts';
import { FLAME, pencilled } from '../../../../assets/art/daily/stickers.ts';
import { cardArt, highlightArt } from '../../../../assets/art/interface.ts';
import { TICK } from '../../../../assets/art/progress.ts';
import { box } from '../../../engine/render/box.ts';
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
import { formatDate, formatNumber } from '../../text/format.ts';
import {
  button,
  centred,
  label,
  picture,
  type Choice,
  type Menu,
  type Widget,
} from '../../widgets/menu/menu.ts';
import { backButton, buttonRow, heading, notice, saveProblem } from '../../widgets/widgets.ts';
import { calendarChoice, shareChoice } from './choices.ts';
import { cellAt, dayCell, squares } from './days.ts';
import { t } from './text.ts';
import { friendName, targetOf, twistTitle } from './words.ts';

type DailyNeeds = Needs<'nav' | 'save' | 'stores' | 'preferences' | 'environment'>;

const CARD = centred(136, 516, 194);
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
    return {
      name: 'daily',
      title,
      veiled: 'opaque',
      back: nav.back,
      widgets: [
        ...heading(8, title, 'blue'),
        label(centred(98, 500, 38), formatDate(day, 'full'), 28, { colour: 'faded' }),
        picture(CARD, cardArt(CARD.width, CARD.height, 'white')),
        picture(box(32, 166, 140, 140), TWIST_ART[twist]),
        label(box(180, 164, 328, 62), twistTitle(twist), 52, { align: 'left' }),
        label(box(180, 226, 316, 80), t(`help.${twist}`), 27, { align: 'left', colour: 'faded' }),
        ...targets(twist, goldOf(twist, dailySeed(day)), result),
        button(centred(490, 280, 108), { name: 'play', label: t('play'), colour: 'green', action: play }),
        ...margin(shown),
        ...streak(streakOf(save.value, today)),
        ...standing(result, boast),
        ...week(save.value, day),
        ...buttonRow(
          772,
          82,
          others.filter((choice) => choice !== undefined),
        ),
        backButton(nav.back),
        ...notice(saveProblem(save) ?? (day === today ? undefined : t('other-day'))),
      ],
    };
  };
  return { menu, topic: { ...dailyRun(dayNow()), isSlow: preferences.value.isSlow } };
}

const goldOf = (twist: Twist, seed: number): Gold =>
  isClimbTwist(twist) ? twisted(ARCADE_2, twist, seed).finish.gold : goldOfWalls(twist);

const targets = (twist: Twist, gold: Gold, result?: DayResult): Widget[] =>
  PRIZES.flatMap((medal, index) => {
    const x = 14 + index * 172;
    const isWon = rankOf(result?.medal ?? 'none') >= rankOf(medal);
    const art = isWon || !result ? MEDAL_ART[medal] : pencilled(MEDAL_ART[medal]);
    return [
      picture(box(x + 40, 332, 88, 88), art, t(`medal.${medal}`)),
      label(box(x + 10, 420, 148, 58), targetOf(medal, twist, gold), 24),
      ...(isWon ? [picture(box(x + 104, 382, 38, 38), TICK, t('target.won'))] : []),
    ];
  });

const margin = (friends: readonly Friend[]): Widget[] =>
  friends.flatMap((friend, index) => {
    const y = 484 + index * 62;
    return [
      picture(box(0, y, 126, 62), highlightArt(126, 62, 'pink')),
      label(box(8, y + 4, 110, 29), friendName(friend), 24),
      label(box(8, y + 30, 110, 27), formatNumber(friend.score), 22),
    ];
  });

const streak = (days: number): Widget[] =>
  days === 0
    ? []
    : [
        picture(box(422, 494, 48, 56), FLAME),
        label(box(472, 496, 62, 56), String(days), 46, { align: 'left' }),
        label(box(414, 550, 120, 30), t('streak', { streak: days }), 21, { colour: 'faded' }),
      ];

const standing = (result?: DayResult, boast?: string): Widget[] =>
  result
    ? [
        squares(box(134, 612, 250, 44), result.stages),
        label(box(392, 608, 138, 52), formatNumber(result.score), 38, { align: 'left' }),
      ]
    : [label(centred(604, 280, 62), boast ?? t('unplayed'), 24, { colour: boast ? 'ink' : 'faded' })];

const week = (save: Save, day: string): Widget[] =>
  WEEK.map((_, column) =>
    dayCell(cellAt(column, 674), save, dateOf(dayNumber(day) + column - DAYS_BEHIND), day, 'week'),
  );
