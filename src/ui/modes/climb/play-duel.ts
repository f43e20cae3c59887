import { ClimbGame } from '../../../entities/climb/climb-game.ts';
import type { ClimbRules } from '../../../entities/climb/rules/climb-rules.ts';
import type { App } from '../../shell/app.ts';
import { gameOverMenu } from '../../runner/game-over-menu.ts';
import { toStart } from '../../widgets/widgets.ts';
import { DUELISTS, duelistName } from './views/duelists.ts';
import { endingOf } from './views/endings.ts';
import { DuelControls } from './duel-controls.ts';
import { unranked } from '../../runner/result.ts';
import { Run } from '../../runner/run.ts';
import { freshSeed } from '../../runner/seed.ts';
import { climbScenery } from './climb-scenery.ts';
import { loadClimbBots } from './play-climb.ts';

/** `wins` is each player's tally since the pair sat down. */
export async function playDuel(app: App, rules: ClimbRules, seed?: number, wins = [0, 0]): Promise<void> {
  const bots = await loadClimbBots(app);
  const game = new ClimbGame(rules, seed ?? freshSeed());
  const { atlas, view } = climbScenery(app, game);
  const exit = toStart(app);
  const run = new Run(app, {
    game,
    atlas,
    view,
    exit,
    hidesHearts: true,
    isSlow: app.preferences.value.isSlow,
    restart: () => void playDuel(app, rules, seed, wins),
    bots: bots && game.hoppers.map(({ player }) => bots.createClimbBot(game, { player })),
    createControls: (input) => new DuelControls(app, input, game, view),
    finish() {
      const tally = wins.map((count, player) => count + Number(player === game.winner));
      const result = {
        ...unranked(game.score),
        verdict: DUELISTS.map((duelist, player) => `${duelistName(duelist)} ${tally[player]}`).join('  ·  '),
      };
      const again = (): void => void playDuel(app, rules, seed, tally);
      return () => gameOverMenu(app, { title: 'Duel over', result, ending: endingOf(game), again, exit });
    },
  });
  app.show(run, 'duel');
}
