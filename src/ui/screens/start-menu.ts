import { ICONS } from '../../../assets/art/interface.ts';
import { isApartFromBrowser } from '../../engine/host/installed.ts';
import { box } from '../../engine/render/box.ts';
import { bestScore } from '../../entities/progress/save.ts';
import { DEFAULT_MODE, LISTING_NAMES, LISTINGS, scoreTable, type ListingName } from '../modes/catalog.ts';
import type { Screen } from '../shell/navigation.ts';
import type { Needs } from '../shell/services.ts';
import { t } from '../text/common.ts';
import { formatNumber } from '../text/format.ts';
import { button, centred, label, picture, type Choice, type Menu } from '../widgets/menu/menu.ts';
import { buttonRow, notice, saveProblem, settingsChoice, soundChoice } from '../widgets/widgets.ts';

const FEATURED = 'breakthrough';
/** Bricks leads the row, and the rest follow in the catalog's order. */
const SMALLER = [...new Set<ListingName>(['bricks', ...LISTING_NAMES])].filter(
  (name) => name !== DEFAULT_MODE && name !== FEATURED,
);

export function startScreen(
  { nav, save, preferences }: Needs<'nav' | 'save' | 'preferences'>,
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
      picture(centred(50, 420, 170), ICONS.logo),
      button(box(16, 488, 292, 112), { ...mode(DEFAULT_MODE), name: 'play', label: t('start.play') }),
      label(box(16, 596, 292, 36), bestOr(DEFAULT_MODE, t('start.arcade-motto')), 26, { colour: 'faded' }),
      button(box(312, 488, 212, 112), mode(FEATURED)),
      label(box(312, 596, 212, 36), bestOr(FEATURED, t('start.breakthrough-motto')), 26, { colour: 'faded' }),
      ...buttonRow(636, 120, SMALLER.map(mode)),
      ...buttonRow(764, 92, [
        page('notebook', ICONS.notebook),
        page('missions', ICONS.star),
        page('records', ICONS.trophy),
        page('replays', ICONS.watch),
        settingsChoice(nav),
        soundChoice(preferences),
      ]),
      ...notice(news ?? saveProblem(save)),
    ],
  });
  return { menu, remembered: () => ({ to: 'start' }), covered: () => (news = undefined) };
}
