import * as v from 'valibot';
import { Count } from '../../../engine/sim/stored-format.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import { DUEL_MODE } from '../../../entities/climb/duel/mode.ts';
import { climbVersion } from '../../../entities/climb/mode.ts';
import { DUEL_1 } from '../../../entities/climb/rules/v1/duel.ts';
import { gameOverMenu } from '../../runner/game-over-menu.ts';
import type { ModeUi } from '../../runner/mode-ui.ts';
import type { Session } from '../../runner/session.ts';
import { wornOutfit } from '../../screens/progress/looks.ts';
import { t } from '../../text/runs.ts';
import { DuelControls } from './duel-controls.ts';
import { climbAtlas } from './views/climb-atlas.ts';
import { ClimbView } from './views/climb-view.ts';
import { endingOf } from './views/endings.ts';

const Wins = v.fallback(v.tuple([Count, Count]), [0, 0]);

/** The rounds that each has won since the pair sat down, this one included. */
const tallyOf = ({ plan, game }: Session<ClimbGame>): number[] =>
  v.parse(Wins, plan.series?.wins).map((count, player) => count + Number(player === game.winner));

function status(session: Session<ClimbGame>): string {
  const [blue = 0, orange = 0] = tallyOf(session);
  return t('duel.tally', { blue, orange });
}

export const DUEL_UI: ModeUi<ClimbGame> = {
  rules: { ...DUEL_MODE, versions: [climbVersion(DUEL_1)] },
  hidesHearts: true,
  isClimb: true,
  status,
  scenery(game, { stage, sound, save }) {
    const atlas = climbAtlas(wornOutfit(save));
    const view = new ClimbView({ stage, sound, frames: atlas.frames, bays: atlas.bays, game, best: 0 });
    return { atlas, view, controls: (input) => new DuelControls(input, game, view) };
  },
  next(session) {
    const { mode, rules, seed, isSeedFixed } = session.plan;
    return { mode, series: { wins: tallyOf(session) }, ...(isSeedFixed && { rules, seed }) };
  },
  resultMenu(ended) {
    const { session, next = ended.again } = ended;
    return gameOverMenu(
      { ...ended, verdict: status(session), again: () => next() },
      endingOf(session.game),
      t('duel.over'),
    );
  },
};
