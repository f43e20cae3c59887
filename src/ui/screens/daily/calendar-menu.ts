import { MEDAL_ART, TWIST_ART } from '../../../../assets/art/daily/badges.ts';
import { firstTryArt } from '../../../../assets/art/daily/stickers.ts';
import { dateOf, dayNumber } from '../../../engine/sim/calendar.ts';
import { PRIZES } from '../../../entities/daily/medals.ts';
import { twistOf, WEEK, weekdayOf } from '../../../entities/daily/twists.ts';
import { firstTryCount } from '../../../entities/progress/daily-results.ts';
import type { Save } from '../../../entities/progress/save.ts';
import type { Opening } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import { spoken } from '../../text/spoken.ts';
import { button } from '../../widgets/buttons.ts';
import {
  cells,
  gap,
  grid,
  high,
  padded,
  picture,
  row,
  spring,
  wide,
  type Block,
} from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { FADED, notice, pageMenu, saveProblem } from '../../widgets/widgets.ts';
import { dayCell, weekdayName } from './days.ts';
import { t } from './text.ts';

const ARROW_WIDTH = 84;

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
    const arrow = (way: 'previous' | 'next', sign: string, to: string | undefined): Block => {
      if (!to) return wide(ARROW_WIDTH, spring);
      const action = (): void => {
        month = to;
        nav.refresh();
      };
      const spoken = t(`calendar.${way}`);
      return wide(ARROW_WIDTH, button({ name: `${way}-month`, label: sign, spoken, action }, 72));
    };
    const name = new Date(`${month}-01`).toLocaleDateString(spoken.language, {
      month: 'long',
      year: 'numeric',
      timeZone: 'UTC',
    });
    const [earlier, later] = [
      months.findLast((other) => other < month),
      months.find((other) => other > month),
    ];
    return pageMenu({
      name: 'calendar',
      title: t('calendar'),
      colour: 'blue',
      focus: 'back',
      back: nav.back,
      body: [
        high(
          72,
          row(arrow('previous', '‹', earlier), spring, label(name, 44), spring, arrow('next', '›', later)),
        ),
        monthGrid(save.value, month, today),
      ],
      foot: notice(saveProblem(save)) ?? tally(save.value),
    });
  };
  return () => ({ menu });
}

function monthGrid(save: Save, month: string, today: string): Block[] {
  const days = daysOf(month);
  const head = days
    .slice(0, WEEK.length)
    .sort((a, b) => weekdayOf(a) - weekdayOf(b))
    .map((day) =>
      padded([2, 0, 4], picture(TWIST_ART[twistOf(day)], 58), label(weekdayName(day), 23, FADED)),
    );
  const blanks = Array.from({ length: weekdayOf(`${month}-01`) }, () => spring);
  return grid(WEEK.length, [head, blanks, days.map((day) => dayCell(save, day, today, 'month'))]);
}

function tally(save: Save): Block {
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
  const counts = [...medals, firsts].map(({ count, art, spoken }) =>
    row(picture(art, 64, spoken), gap(2), label(String(count), 38)),
  );
  return high(84, cells(counts));
}
