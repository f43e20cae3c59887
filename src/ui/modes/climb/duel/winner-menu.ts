import { portrait } from '../../../../../assets/art/climb/hopper.ts';
import { facingArt, podiumArt, roundDots } from '../../../../../assets/art/duel/index.ts';
import { ICONS } from '../../../../../assets/art/interface.ts';
import { PALETTE } from '../../../../../assets/art/palette.ts';
import { STRENGTHS } from '../../../../entities/climb/duel/kinds.ts';
import type { Match } from '../../../../entities/climb/duel/match.ts';
import type { EndedRun } from '../../../runner/ended-run.ts';
import { againChoice, resultMenu } from '../../../runner/result-menu.ts';
import {
  column,
  equalCells,
  illustration,
  row,
  spring,
  wide,
  type Block,
} from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import type { Choice, Menu } from '../../../widgets/menu/menu.ts';
import { exitChoice, FADED, heading, newsLines, remark } from '../../../widgets/widgets.ts';
import { seatsOf, wordTally } from './seats.ts';
import { t } from './text.ts';

const FEATS = ['bounces', 'hits', 'dodges'] as const;
const MAX_NEWS = 2;

const featLines = ({ feats }: Match): Block[] =>
  FEATS.map((feat) => {
    const countOf = (player: number): Block => wide(60, label(`${feats[player]?.[feat]}`, 29));
    return wide(400, row(countOf(0), spring, label(t(`feat.${feat}`), 27, FADED), spring, countOf(1)));
  });

/** The next bot, for a player who has beaten this one. */
function stepUp({ nav }: EndedRun, { opponent, winner }: Match): Choice | undefined {
  const bot = opponent !== 'friend' && winner === 0 && STRENGTHS[STRENGTHS.indexOf(opponent) + 1];
  if (!bot) return undefined;
  const [, { name, costume }] = seatsOf(bot);
  return {
    name: 'step-up',
    label: t('step-up', { name }),
    colour: 'orange',
    icon: portrait(costume),
    action: () => nav.go({ to: 'run', request: { mode: 'duel', start: { bot } } }),
  };
}

/** `matches` are those that each has won since the pair sat down. */
export function winnerMenu(ended: EndedRun, match: Match, matches: readonly number[]): Menu {
  const { exit, nav, news } = ended;
  const seats = seatsOf(match.opponent);
  const [left, right] = seats;
  const winner = match.winner === null ? undefined : seats[match.winner];
  const loser = winner === left ? right : left;
  const title = !winner ? t('drawn') : winner.isYou ? t('won.you') : t('won', { name: winner.name });
  const dots = match.results.map(
    (player) => PALETTE[player === null ? 'white' : (seats[player] ?? left).colour],
  );
  const opponent: Choice = {
    name: 'opponent',
    label: t('opponent'),
    icon: ICONS['mode-duel'],
    action: () => nav.go({ to: 'duel' }),
  };
  const score = label(t('score', { left: match.winsOf(0), right: match.winsOf(1) }), 80);
  return resultMenu(ended, {
    title,
    veiled: 'opaque',
    body: [
      heading(title, winner?.colour ?? 'pink'),
      column(
        illustration(
          winner ? podiumArt(winner.costume, loser.costume) : facingArt(left.costume, right.costume),
          210,
        ),
        equalCells(label(left.name, 38), score, label(right.name, 38)),
        illustration(roundDots(dots), 30),
        remark(ended.verdict || t('matches', { status: wordTally(seats, matches) })),
      ),
      column(featLines(match), newsLines(news.slice(0, MAX_NEWS))),
    ],
    main: [{ ...againChoice(ended), label: t('rematch') }, stepUp(ended, match)],
    others: [exitChoice(exit), opponent, ...ended.replayChoices()],
  });
}
