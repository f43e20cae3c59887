import { buttonArt, ICONS } from '../../../assets/art/interface.ts';
import { EMPTY_MEDAL, TICK } from '../../../assets/art/progress.ts';
import { SETTINGS_ICONS } from '../../../assets/art/settings.ts';
import { isApartFromBrowser } from '../../engine/host/installed.ts';
import { box, type Box } from '../../engine/render/box.ts';
import { bestScore } from '../../entities/progress/save.ts';
import { DEFAULT_MODE, LISTING_NAMES, LISTINGS, scoreTable, type ListingName } from '../modes/catalog.ts';
import type { Screen } from '../shell/navigation.ts';
import type { Needs } from '../shell/services.ts';
import { t } from '../text/common.ts';
import { formatNumber } from '../text/format.ts';
import {
  button,
  centred,
  label,
  picture,
  type Choice,
  type Menu,
  type Widget,
} from '../widgets/menu/menu.ts';
import { buttonRow, notice, saveProblem, settingsChoice, soundChoice } from '../widgets/widgets.ts';
import { dailySummary, type DailySummary } from './daily/summary.ts';
import { goalStrip, shopButton, wareGoal } from './progress/purse-widgets.ts';

const FEATURED = 'breakthrough';
/** Bricks leads the row, and the rest follow in the catalog's order. */
const SMALLER = [...new Set<ListingName>(['bricks', ...LISTING_NAMES])].filter(
  (name) => name !== DEFAULT_MODE && name !== FEATURED && name !== 'daily',
);

export function startScreen(
  { nav, save, preferences, environment }: Needs<'nav' | 'save' | 'preferences' | 'environment'>,
  news?: string,
): Screen {
  // A player who has just installed the app may miss their records.
  if (isApartFromBrowser() && !save.problem && Object.keys(save.value.totals).length === 0)
    news ??= t('start.installed');
  const bestOr = (name: ListingName, motto: string): string => {
    const { isSlow } = preferences.value;
    const best = bestScore(save.value, scoreTable(name, isSlow).table);
    return best > 0 ? t(isSlow ? 'start.slow-best' : 'start.best', { score: formatNumber(best) }) : motto;
  };
  const mode = (name: ListingName): Choice => {
    const { title, colour, picture, home = { to: 'run', request: { mode: name } } } = LISTINGS[name];
    return { name, label: title(), colour, icon: picture, action: () => nav.go(home) };
  };
  const page = (to: 'notebook' | 'missions' | 'records' | 'replays', icon: Choice['icon']): Choice => ({
    name: to,
    label: t(`start.${to}`),
    icon,
    action: () => nav.go({ to }),
  });
  const menu = (): Menu => ({
    name: 'start',
    title: t('start.title'),
    widgets: [
      picture(centred(72, 388, 157), ICONS.logo),
      button(box(16, 488, 292, 112), { ...mode(DEFAULT_MODE), name: 'play', label: t('start.play') }),
      label(box(16, 596, 292, 36), bestOr(DEFAULT_MODE, t('start.arcade-motto')), 26, { colour: 'faded' }),
      button(box(312, 488, 212, 112), mode(FEATURED)),
      label(box(312, 596, 212, 36), bestOr(FEATURED, t('start.breakthrough-motto')), 26, { colour: 'faded' }),
      ...dailyCard(box(14, 636, 214, 120), mode('daily'), dailySummary(save.value, environment.today())),
      ...SMALLER.map((name, index) => button(box(230 + index * 99, 636, 97, 120), mode(name))),
      ...buttonRow(764, 92, [
        page('notebook', ICONS.notebook),
        page('missions', TICK),
        page('records', ICONS.trophy),
        page('replays', ICONS.watch),
        settingsChoice(nav),
        soundChoice(preferences),
      ]),
      ...((news ?? save.problem)
        ? notice(news ?? saveProblem(save))
        : goalStrip(nav, [wareGoal(save.value)])),
      ...shopButton(save.value, nav),
      button(box(8, 12, 80, 72), {
        name: 'language',
        label: t('language'),
        icon: SETTINGS_ICONS.language,
        action: () => nav.go({ to: 'language' }),
      }),
    ],
  });
  return { menu, remembered: () => ({ to: 'start' }), covered: () => (news = undefined) };
}

/** Today's twist, and the medal that it has won so far. */
function dailyCard(place: Box, choice: Choice, today: DailySummary): Widget[] {
  const { x, y, width, height } = place;
  return [
    button(place, { ...choice, face: buttonArt(width, height, LISTINGS.daily.colour) }),
    picture(box(x + 14, y + 18, 52, 52), today.picture),
    label(box(x + 68, y + 16, 78, 54), choice.label, 38),
    picture(
      box(x + 146, y + 16, 54, 54),
      today.medalPicture ?? EMPTY_MEDAL,
      t('start.medal', { medal: today.medal }),
    ),
    label(box(x + 14, y + 70, width - 30, 36), today.title, 29),
  ];
}
