import { ICONS } from '../../../assets/art/interface.ts';
import { EMPTY_MEDAL, TICK } from '../../../assets/art/progress.ts';
import { SETTINGS_ICONS } from '../../../assets/art/settings.ts';
import { isApartFromBrowser } from '../../engine/host/installed.ts';
import { bestScore } from '../../entities/progress/save.ts';
import { DEFAULT_MODE, LISTING_NAMES, LISTINGS, scoreTable, type ListingName } from '../modes/catalog.ts';
import type { Screen } from '../shell/navigation.ts';
import type { Needs } from '../shell/services.ts';
import { isOffered } from '../shell/site.ts';
import { t } from '../text/common.ts';
import { formatNumber } from '../text/format.ts';
import { button, buttonRow, iconButton, stackedButton, tile } from '../widgets/buttons.ts';
import {
  altered,
  badged,
  cells,
  column,
  equalCells,
  gap,
  high,
  painted,
  picture,
  roomy,
  row,
  spring,
  unzoomed,
  type Block,
} from '../widgets/layout/blocks.ts';
import { label } from '../widgets/layout/label.ts';
import { ANY_LENGTH, span } from '../widgets/layout/span.ts';
import type { Choice, Menu } from '../widgets/menu/menu.ts';
import { FADED, notice, saveProblem, settingsChoice, soundChoice } from '../widgets/widgets.ts';
import { dailySummary, type DailySummary } from './daily/summary.ts';
import { goalStrip, shopButton, wareGoal } from './progress/purse-widgets.ts';

/** From the top: the corners' buttons, the logo, and the place where the title's hopper bounces. */
const HEAD = { corners: span(68), logo: span(157), whole: span(470) };
const FEATURED = 'breakthrough';
/** Bricks leads the row, and the rest follow in the catalog's order. */
const SMALLER = [...new Set<ListingName>(['bricks', ...LISTING_NAMES])].filter(
  (name) => name !== DEFAULT_MODE && name !== FEATURED && name !== 'daily',
);

export function startScreen(
  {
    nav,
    save,
    preferences,
    environment,
    together,
  }: Needs<'nav' | 'save' | 'preferences' | 'environment' | 'together'>,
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
  const billed = (choice: Block, name: ListingName, motto: string): Block =>
    column(choice, gap(3), label(bestOr(name, motto), 25, FADED), spring);
  const smaller = SMALLER.filter(isOffered);
  const playTogether = (): Choice => ({
    name: 'together',
    label: t('start.together'),
    colour: 'blue',
    icon: ICONS.together,
    action: () => nav.go({ to: 'together' }),
  });
  const language = { name: 'language', label: t('language'), icon: SETTINGS_ICONS.language };
  const menu = (): Menu => ({
    name: 'start',
    title: t('start.title'),
    focus: 'play',
    head: high(
      HEAD.whole,
      column(
        altered(
          row(
            iconButton({ ...language, action: () => nav.go({ to: 'language' }) }),
            iconButton(soundChoice(preferences)),
            spring,
            together && [roomy(190, button(playTogether(), 68, 28)), spring],
            shopButton(save.value, nav),
          ),
          () => ({ heightAt: () => HEAD.corners }),
        ),
        painted(() => ICONS.logo, ANY_LENGTH, HEAD.logo),
        spring,
      ),
    ),
    body: [
      cells(
        isOffered(DEFAULT_MODE) &&
          roomy(
            290,
            billed(
              button({ ...mode(DEFAULT_MODE), name: 'play', label: t('start.play') }, 112, 56),
              DEFAULT_MODE,
              t('start.arcade-motto'),
            ),
          ),
        isOffered(FEATURED) &&
          billed(stackedButton(mode(FEATURED), 112), FEATURED, t('start.breakthrough-motto')),
      ),
      cells(
        isOffered('daily') &&
          roomy(span(200, 210), dailyCard(mode('daily'), dailySummary(save.value, environment.today()))),
        smaller.length > 0 && roomy(310, equalCells(smaller.map((name) => stackedButton(mode(name), 116)))),
      ),
      buttonRow(92, [
        isOffered(FEATURED) && page('notebook', ICONS.notebook),
        page('missions', TICK),
        page('records', ICONS.trophy),
        page('replays', ICONS.watch),
        settingsChoice(nav),
      ]),
    ],
    foot: notice(news ?? saveProblem(save)) ?? goalStrip(nav, [wareGoal(save.value)]),
  });
  return { menu, remembered: () => ({ to: 'start' }), covered: () => (news = undefined) };
}

/** Today's twist, and the medal that it has won so far. */
function dailyCard(choice: Choice, today: DailySummary): Block {
  const medal = picture(today.medalPicture ?? EMPTY_MEDAL, 44, t('start.medal', { medal: today.medal }));
  const title = row(picture(today.picture, 46), gap(4), label(choice.label, 34), gap(30));
  return unzoomed(badged(tile(choice, 116, title, label(today.title, 28)), 'right', medal));
}
