import { MEDAL_ART, TWIST_ART } from '../../../../assets/art/daily/badges.ts';
import { DAY_SIZE, firstTryArt } from '../../../../assets/art/daily/stickers.ts';
import { box } from '../../../engine/render/box.ts';
import { dateOf, dayNumber } from '../../../engine/sim/calendar.ts';
import { PRIZES } from '../../../entities/daily/medals.ts';
import { twistOf, WEEK, weekdayOf } from '../../../entities/daily/twists.ts';
import { firstTryCount } from '../../../entities/progress/daily-results.ts';
import type { Save } from '../../../entities/progress/save.ts';
import type { Opening } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import { spoken } from '../../text/spoken.ts';
import { button, centred, label, picture, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { backButton, heading, notice, saveProblem } from '../../widgets/widgets.ts';
import { cellAt, dayCell, weekdayName } from './days.ts';
import { t } from './text.ts';

/** Two weeks lie above the fold. */
const GRID_Y = 480 - 2 * DAY_SIZE.height;

const monthOf = (day: string): string => day.slice(0, 7);

function daysOf(month: string): string[] {
  const first = dayNumber(`${month}-01`);
  return Array.from({ length: 31 }, (_, date) => dateOf(first + date)).filter(
    (day) => monthOf(day) === month,
  );
}

/** This month and each that has a sticker, in order. */
function monthsOf({ daily, dailyResults = {} }: Save, today: string): string[] {
  const ends = daily.streaks.flatMap(({ first, last }) => [dateOf(first), dateOf(last)]);
  return [...new Set([today, ...ends, ...Object.keys(dailyResults)].map(monthOf))].sort();
}

export function openCalendar({ nav, save, environment }: Needs<'nav' | 'save' | 'environment'>): Opening {
  let month = monthOf(environment.today());
  const menu = (): Menu => {
    const today = environment.today();
    const months = monthsOf(save.value, today);
    const arrow = (x: number, way: 'previous' | 'next', sign: string, to: string | undefined): Widget[] => {
      if (!to) return [];
      const action = (): void => {
        month = to;
        nav.refresh();
      };
      return [
        button(box(x, 116, 84, 72), {
          name: `${way}-month`,
          label: sign,
          spoken: t(`calendar.${way}`),
          action,
        }),
      ];
    };
    const name = new Date(`${month}-01`).toLocaleDateString(spoken.language, {
      month: 'long',
      year: 'numeric',
      timeZone: 'UTC',
    });
    const problem = notice(saveProblem(save));
    return {
      name: 'calendar',
      title: t('calendar'),
      veiled: 'opaque',
      back: nav.back,
      widgets: [
        backButton(nav.back),
        ...heading(20, t('calendar'), 'blue'),
        ...arrow(
          12,
          'previous',
          '‹',
          months.findLast((other) => other < month),
        ),
        label(centred(122, 330, 58), name, 44),
        ...arrow(
          444,
          'next',
          '›',
          months.find((other) => other > month),
        ),
        ...grid(save.value, month, today),
        ...(problem.length > 0 ? problem : tally(save.value)),
      ],
    };
  };
  return () => ({ menu });
}

function grid(save: Save, month: string, today: string): Widget[] {
  const days = daysOf(month);
  const blanks = weekdayOf(`${month}-01`);
  const head = days.slice(0, WEEK.length).flatMap((day) => {
    const { x, width } = cellAt(weekdayOf(day), 0);
    return [
      picture(box(x + 8, 200, width - 16, width - 16), TWIST_ART[twistOf(day)]),
      label(box(x, 260, width, 32), weekdayName(day), 24, { colour: 'faded' }),
    ];
  });
  const cells = days.map((day, date) => {
    const y = GRID_Y + Math.floor((blanks + date) / WEEK.length) * DAY_SIZE.height;
    return dayCell(cellAt(weekdayOf(day), y), save, day, today, 'month');
  });
  return [...head, ...cells];
}

function tally(save: Save): Widget[] {
  const results = Object.values(save.dailyResults ?? {});
  const medals = PRIZES.map((medal) => {
    const count = results.filter((result) => result.medal === medal).length;
    return { count, art: MEDAL_ART[medal], spoken: t(`medal.${medal}`) };
  });
  const firsts = {
    count: firstTryCount(save),
    art: firstTryArt(t('first')),
    spoken: t('calendar.first-tries'),
  };
  return [...medals, firsts].flatMap(({ count, art, spoken }, index) => [
    picture(box(16 + index * 128, 868, 64, 64), art, spoken),
    label(box(80 + index * 128, 876, 62, 54), String(count), 38, { align: 'left' }),
  ]);
}
