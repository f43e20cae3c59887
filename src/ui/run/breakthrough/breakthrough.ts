import { BreakthroughGame } from '../../../entities/breakthrough/breakthrough-game.ts';
import type { BreakthroughEvent } from '../../../entities/breakthrough/events.ts';
import { BREAKTHROUGH } from '../../../entities/breakthrough/rules.ts';
import { tableOf } from '../../../entities/progress/totals.ts';
import type { App } from '../../app.ts';
import type { RunRequest } from '../../modes.ts';
import { gameOverMenu } from '../../screens/game-over-menu.ts';
import { wornOutfit } from '../../screens/progress/looks.ts';
import { toStart } from '../../screens/widgets.ts';
import { breakthroughAtlas } from '../../views/breakthrough/breakthrough-kit.ts';
import { BreakthroughView } from '../../views/breakthrough/breakthrough-view.ts';
import { endingOf } from '../../views/climb/endings.ts';
import { trackProgress } from '../progress.ts';
import { recordResult, unranked, type RunResult } from '../result.ts';
import { Run } from '../run.ts';
import { freshSeed } from '../seed.ts';
import { BreakthroughControls } from './breakthrough-controls.ts';

const LAST_FIRST_WALL = 30;

/** A `level` is the wall to begin with. Such a run is practice, and sets no records. */
export async function launch(app: App, { seed, level = 1 }: RunRequest): Promise<void> {
  if (level >= 1 && level <= LAST_FIRST_WALL) await play(app, seed, level);
  else app.showStart(`That link's level isn't a whole number from 1 to ${LAST_FIRST_WALL}.`);
}

async function play(app: App, seed: number | undefined, firstWall: number): Promise<void> {
  const bots = app.address.bot
    ? await import('../../../entities/breakthrough/bot/breakthrough-bot.ts')
    : undefined;
  // The run before may finish a mission, and so bring in another for this one.
  if (app.scene instanceof Run) app.scene.dispose();
  const game = new BreakthroughGame(BREAKTHROUGH, seed ?? freshSeed(), firstWall);
  game.grantSkippedPerks();
  const atlas = breakthroughAtlas(wornOutfit(app.save.value));
  const view = new BreakthroughView({ stage: app.stage, sound: app.speaker, frames: atlas.frames, game });
  const { isSlow } = app.preferences.value;
  const progress = trackProgress(app, game, { isSlow });
  const close = (counts: boolean): RunResult => {
    if (firstWall > 1) return { ...unranked(game.score), verdict: 'Practice sets no records' };
    const result = recordResult(app.save, tableOf(game.mode, isSlow), game, counts);
    return { ...result, news: counts ? progress.finish() : [] };
  };
  const again = (): void => void play(app, seed, firstWall);
  const exit = toStart(app);
  const run: Run<BreakthroughEvent> = new Run(app, {
    game,
    atlas,
    view,
    isSlow,
    exit,
    restart: again,
    bots: bots && [bots.createBreakthroughBot(game)],
    createControls: (input) => new BreakthroughControls(app, input, game, view, () => run.pause()),
    stepped: (_, events) => progress.observe(events),
    abandon: close,
    finish(counts) {
      const result = close(counts);
      const { text, picture } = endingOf(game.climb);
      const ending = { text: `${text} ${wallsBehind(game.wallsCleared - firstWall + 1)}`, picture };
      return () => gameOverMenu(app, { result, ending, again, exit });
    },
  });
  app.show(run, 'breakthrough');
}

const wallsBehind = (count: number): string =>
  count === 0 ? '' : `${count} ${count === 1 ? 'wall' : 'walls'} down.`;
