import { CLIMB_ART } from '../../../assets/art/climb/index.ts';
import { ClimbGame } from '../../entities/climb/climb-game.ts';
import type { GameOverCause } from '../../entities/climb/events.ts';
import { CLASSIC } from '../../entities/climb/rules/classic.ts';
import { bestScore } from '../../entities/progress/save.ts';
import type { App } from '../app.ts';
import type { RunRequest } from '../modes.ts';
import { gameOverMenu, type Ending } from '../screens/game-over-menu.ts';
import { toStart } from '../screens/widgets.ts';
import { climbAtlas } from '../views/climb/climb-atlas.ts';
import { ClimbView } from '../views/climb/climb-view.ts';
import { MONSTER_LOOKS } from '../views/climb/looks.ts';
import { ClimbControls } from './climb-controls.ts';
import { recordResult } from './result.ts';
import { Run } from './run.ts';
import { freshSeed } from './seed.ts';

export async function launch(app: App, { seed }: RunRequest): Promise<void> {
  const bots = app.address.bot ? await import('../../entities/climb/bot/climb-bot.ts') : undefined;
  const restart = (): void => void launch(app, { seed });
  const exit = toStart(app);
  const game = new ClimbGame(CLASSIC, seed ?? freshSeed());
  const atlas = climbAtlas();
  const best = bestScore(app.save.value, game.mode);
  const view = new ClimbView({ stage: app.stage, sound: app.speaker, frames: atlas.frames, game, best });
  const run = new Run(app, {
    game,
    atlas,
    view,
    restart,
    exit,
    bot: bots?.createClimbBot(game),
    createControls: (input) => new ClimbControls(app, input, game, view),
    finish(counts) {
      const result = recordResult(app.save, game, counts);
      const ending = describeEnding(game.hoppers[0]?.beatenBy ?? 'fell');
      return () => gameOverMenu(app, result, ending, restart, exit);
    },
  });
  app.show(run, 'classic');
}

function describeEnding(cause: GameOverCause): Ending {
  if (cause === 'fell') return { text: 'You fell off the page!', picture: CLIMB_ART['hopper-hurt'] };
  const { epitaph, idle } = MONSTER_LOOKS[cause];
  return { text: epitaph, picture: CLIMB_ART[idle[0]] };
}
