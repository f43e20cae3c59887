import * as v from 'valibot';
import { Count } from '../../../../engine/sim/stored-format.ts';
import type { ClimbGame } from '../../../../entities/climb/climb-game.ts';
import { rivalBot } from '../../../../entities/climb/duel/bot/duel-bot.ts';
import { TEMPERS } from '../../../../entities/climb/duel/bot/tempers.ts';
import { Match } from '../../../../entities/climb/duel/match.ts';
import { DUEL_MODE, type Duel } from '../../../../entities/climb/duel/mode.ts';
import { gameOverMenu } from '../../../runner/game-over-menu.ts';
import type { ModeUi, Scenery, ViewContext } from '../../../runner/mode-ui.ts';
import type { Session } from '../../../runner/session.ts';
import { t } from '../../../text/runs.ts';
import { ClimbView } from '../views/climb-view.ts';
import { endingOf } from '../views/endings.ts';
import { matchAtlas } from './match-kit.ts';
import { MatchView } from './match-view.ts';
import { seatsOf, wordTally } from './seats.ts';
import { SharedControls } from './shared-controls.ts';
import { SoloControls } from './solo-controls.ts';
import { winnerMenu } from './winner-menu.ts';

const Wins = v.fallback(v.tuple([Count, Count]), [0, 0]);

/** The Duels that each has won since the pair sat down, this one included. */
const tallyOf = ({ plan, game }: Session<Duel>): number[] =>
  v.parse(Wins, plan.series?.wins).map((count, player) => count + Number(player === game.winner));

function status(session: Session<Duel>): string {
  const { game } = session;
  if (game instanceof Match) return wordTally(seatsOf(game.opponent), [game.winsOf(0), game.winsOf(1)]);
  return wordTally(seatsOf('friend'), tallyOf(session));
}

function climbScenery(game: ClimbGame, { stage, sound }: ViewContext<Duel>): Scenery {
  const atlas = matchAtlas('friend');
  const view = new ClimbView({ stage, sound, frames: atlas.frames, bays: atlas.bays, game, best: 0 });
  return { atlas, view, controls: (input) => new SharedControls(input, game, view) };
}

function matchScenery(match: Match, { stage, sound }: ViewContext<Duel>): Scenery {
  const { opponent } = match;
  const atlas = matchAtlas(opponent);
  const view = new MatchView({ stage, sound, frames: atlas.frames, bays: atlas.bays, match });
  return {
    atlas,
    view,
    hidesScore: true,
    controls: (input) =>
      opponent === 'friend'
        ? new SharedControls(input, match, view)
        : new SoloControls(input, match, view, rivalBot(match, 1, TEMPERS[opponent])),
  };
}

export const DUEL_UI: ModeUi<Duel> = {
  rules: DUEL_MODE,
  hidesHearts: true,
  isClimb: true,
  status,
  scenery: (game, context) =>
    game instanceof Match ? matchScenery(game, context) : climbScenery(game, context),
  next(session) {
    const { mode, rules, seed, start, isSeedFixed } = session.plan;
    return { mode, start, series: { wins: tallyOf(session) }, ...(isSeedFixed && { rules, seed }) };
  },
  resultMenu(ended) {
    const { session, next = ended.again } = ended;
    const { game } = session;
    const again = (): void => next();
    if (game instanceof Match) return winnerMenu({ ...ended, again }, game, tallyOf(session));
    return gameOverMenu({ ...ended, verdict: status(session), again }, endingOf(game), t('duel.over'));
  },
};
