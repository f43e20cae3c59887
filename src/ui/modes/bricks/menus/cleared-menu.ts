import { ICONS } from '../../../../../assets/art/interface.ts';
import { TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import type { BricksGame } from '../../../../entities/bricks/bricks-game.ts';
import { CAMPAIGN } from '../../../../entities/bricks/levels/campaign.ts';
import { bricksPlanOf } from '../../../../entities/bricks/mode.ts';
import { SAVE_FORMAT } from '../../../../entities/progress/save.ts';
import { parSecondsOf, starsEarned } from '../../../../entities/progress/stars.ts';
import type { EndedRun } from '../../../runner/ended-run.ts';
import { resultMenu } from '../../../runner/result-menu.ts';
import { formatNumber, formatSeconds, shorten } from '../../../text/format.ts';
import {
  column,
  equalCells,
  high,
  padded,
  picture,
  spring,
  type Block,
} from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import type { Choice, Menu } from '../../../widgets/menu/menu.ts';
import { exitChoice, heading, newsLines, remark } from '../../../widgets/widgets.ts';
import { isSecondBookNew } from '../books.ts';
import { levelWords } from '../level-words.ts';
import { t } from '../text.ts';

export function clearedMenu(ended: EndedRun<BricksGame>): Menu {
  const { session, next, again, exit } = ended;
  const { game, rival } = session;
  const stars = starsEarned(game.level, game);
  const news = rival ? [ended.verdict, ...ended.news] : ended.news;
  const time = formatSeconds(game.playTicks / TICKS_PER_SECOND);
  const par = formatSeconds(parSecondsOf(game.level, game.rules));
  const main = next
    ? { name: 'next', label: t('result.next'), action: next }
    : { name: 'done', label: t('result.done'), action: exit.action };
  return resultMenu(ended, {
    name: 'level-cleared',
    title: t('result.title'),
    body: [
      column(
        heading(stars ? t('cleared') : t('result.passed'), 'green'),
        remark(shorten(levelWords(game.level).name, 32), 34),
      ),
      stars
        ? equalCells([
            star(24, stars.cleared, t(game.level.guardian ? 'star.beaten' : 'star.cleared')),
            star(0, stars.flawless, t('star.flawless')),
            star(24, stars.quick, t('star.quick', { par, time })),
          ])
        : high(200, label(t('result.nothing'), 40)),
      column(label(formatNumber(game.score), 96), newsLines(news.slice(0, 2))),
    ],
    main: [{ ...main, colour: 'green' }, secondBookOffer(ended)],
    others: [
      { name: 'again', label: t('result.again'), icon: ICONS.again, action: () => again() },
      exitChoice(exit),
      ...ended.replayChoices(),
    ],
  });
}

/** A player who only ever presses Next would not see the map, so the result says that the second book is open. */
function secondBookOffer({ session, nav, stores }: EndedRun<BricksGame>): Choice | undefined {
  const { campaign } = bricksPlanOf(session.plan);
  if (campaign === undefined || !isSecondBookNew(stores.of(SAVE_FORMAT).value)) return undefined;
  const action = (): void => nav.replace({ to: 'levels', index: CAMPAIGN.length });
  return { name: 'second-book', label: t('result.second-book'), colour: 'yellow', action };
}

/** It lies `drop` page pixels lower than the top of its row. */
const star = (drop: number, isWon: boolean, reason: string): Block =>
  padded(
    [6, drop, 0],
    picture(ICONS[isWon ? 'star' : 'star-empty'], 130, t(isWon ? 'star.won' : 'star.missed')),
    label(reason, 27, { colour: isWon ? 'ink' : 'faded' }),
    spring,
  );
