import { ICONS } from '../../../../../assets/art/interface.ts';
import { box } from '../../../../engine/render/box.ts';
import { TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import type { BricksGame } from '../../../../entities/bricks/bricks-game.ts';
import { CAMPAIGN } from '../../../../entities/bricks/levels/campaign.ts';
import { bricksPlanOf } from '../../../../entities/bricks/mode.ts';
import { SAVE_FORMAT } from '../../../../entities/progress/save.ts';
import { parSecondsOf, starsEarned } from '../../../../entities/progress/stars.ts';
import type { EndedRun } from '../../../runner/ended-run.ts';
import { formatNumber, formatSeconds, shorten } from '../../../text/format.ts';
import { RESULT_GUARD_MS } from '../../../runner/game-over-menu.ts';
import {
  button,
  centred,
  label,
  picture,
  type Choice,
  type Menu,
  type Widget,
} from '../../../widgets/menu/menu.ts';
import { buttonRow, exitChoice, heading, newsLines } from '../../../widgets/widgets.ts';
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
  const offer = secondBookOffer(ended);
  return {
    name: 'level-cleared',
    title: t('result.title'),
    veiled: true,
    guardMs: RESULT_GUARD_MS,
    back: exit.action,
    widgets: [
      ...heading(50, stars ? t('cleared') : t('result.passed'), 'green'),
      label(centred(150, 500, 48), shorten(levelWords(game.level).name, 32), 34, { colour: 'faded' }),
      ...(stars
        ? [
            ...star(30, 244, stars.cleared, t(game.level.guardian ? 'star.beaten' : 'star.cleared')),
            ...star(190, 220, stars.flawless, t('star.flawless')),
            ...star(350, 244, stars.quick, t('star.quick', { par, time })),
          ]
        : [label(centred(260, 440, 120), t('result.nothing'), 40)]),
      label(centred(484, 500, 110), formatNumber(game.score), 96),
      ...newsLines(centred(590, 520, 36), news.slice(0, 2)),
      button(offer ? box(20, 666, 290, 104) : centred(666, 380, 104), { ...main, colour: 'green' }),
      ...(offer ? [button(box(316, 666, 204, 104), offer)] : []),
      ...buttonRow(772, 92, [
        { name: 'again', label: t('result.again'), icon: ICONS.again, action: () => again() },
        exitChoice(exit),
        ...ended.replayChoices(),
      ]),
      ...ended.notice,
    ],
  };
}

/** A player who only ever presses Next would not see the map, so the result says that the second book is open. */
function secondBookOffer({ session, nav, stores }: EndedRun<BricksGame>): Choice | undefined {
  const { campaign } = bricksPlanOf(session.plan);
  if (campaign === undefined || !isSecondBookNew(stores.of(SAVE_FORMAT).value)) return undefined;
  const action = (): void => nav.replace({ to: 'levels', index: CAMPAIGN.length });
  return { name: 'second-book', label: t('result.second-book'), colour: 'yellow', action };
}

const star = (x: number, y: number, isWon: boolean, reason: string): Widget[] => [
  picture(
    box(x + 15, y, 130, 130),
    ICONS[isWon ? 'star' : 'star-empty'],
    t(isWon ? 'star.won' : 'star.missed'),
  ),
  label(box(x, y + 126, 160, reason.includes('\n') ? 72 : 44), reason, 27, {
    colour: isWon ? 'ink' : 'faded',
  }),
];
