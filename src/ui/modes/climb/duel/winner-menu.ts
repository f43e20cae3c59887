import { portrait } from '../../../../../assets/art/climb/hopper.ts';
import { facingArt, podiumArt, roundDots } from '../../../../../assets/art/duel/index.ts';
import { ICONS } from '../../../../../assets/art/interface.ts';
import { PALETTE } from '../../../../../assets/art/palette.ts';
import { box } from '../../../../engine/render/box.ts';
import { STRENGTHS } from '../../../../entities/climb/duel/kinds.ts';
import type { Match } from '../../../../entities/climb/duel/match.ts';
import type { EndedRun } from '../../../runner/ended-run.ts';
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
import { seatsOf, wordTally } from './seats.ts';
import { t } from './text.ts';

const FEATS = ['bounces', 'hits', 'dodges'] as const;
const LINE = { y: 484, height: 35 };
const MAX_NEWS = 2;

const featLines = ({ feats }: Match): Widget[] =>
  FEATS.flatMap((feat, row) => {
    const y = LINE.y + row * LINE.height;
    return [
      label(box(90, y, 60, LINE.height), `${feats[0]?.[feat]}`, 30),
      label(centred(y, 240, LINE.height), t(`feat.${feat}`), 27, { colour: 'faded' }),
      label(box(390, y, 60, LINE.height), `${feats[1]?.[feat]}`, 30),
    ];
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
  const rematch: Choice = {
    name: 'again',
    label: t('rematch'),
    colour: 'green',
    icon: ICONS.again,
    action: () => ended.again(),
  };
  const harder = stepUp(ended, match);
  const opponent: Choice = {
    name: 'opponent',
    label: t('opponent'),
    icon: ICONS['mode-duel'],
    action: () => nav.go({ to: 'duel' }),
  };
  return {
    name: 'game-over',
    title,
    veiled: 'opaque',
    guardMs: RESULT_GUARD_MS,
    back: exit.action,
    widgets: [
      ...heading(16, title, winner?.colour ?? 'pink'),
      picture(
        centred(106, 440, 220),
        winner ? podiumArt(winner.costume, loser.costume) : facingArt(left.costume, right.costume),
      ),
      label(box(30, 336, 150, 70), left.name, 38),
      label(centred(322, 180, 90), t('score', { left: match.winsOf(0), right: match.winsOf(1) }), 84),
      label(box(360, 336, 150, 70), right.name, 38),
      picture(centred(408, 200, 34), roundDots(dots)),
      label(centred(442, 520, 36), ended.verdict || t('matches', { status: wordTally(seats, matches) }), 26, {
        colour: 'faded',
      }),
      ...featLines(match),
      ...newsLines(centred(LINE.y + FEATS.length * LINE.height, 480, LINE.height), news.slice(0, MAX_NEWS)),
      ...(harder ? buttonRow(666, 98, [rematch, harder]) : [button(centred(666, 340, 98), rematch)]),
      ...buttonRow(768, 92, [exitChoice(exit), opponent, ...ended.replayChoices()]),
      ...ended.notice,
    ],
  };
}
