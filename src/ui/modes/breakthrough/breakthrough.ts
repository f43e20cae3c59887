import { Playback } from '../../../engine/replay/playback.ts';
import { readReplay } from '../../../engine/replay/replay-text.ts';
import { BreakthroughGame } from '../../../entities/breakthrough/breakthrough-game.ts';
import type { BreakthroughEvent } from '../../../entities/breakthrough/events.ts';
import { BREAKTHROUGH_1 } from '../../../entities/breakthrough/rules/v1/breakthrough.ts';
import { rulesOf } from '../../../entities/progress/replays.ts';
import type { UnfinishedRun } from '../../../entities/progress/unfinished-run.ts';
import type { App } from '../../shell/app.ts';
import { countOf } from '../../text/format.ts';
import type { RunRequest } from '../catalog.ts';
import { gameOverMenu } from '../../runner/game-over-menu.ts';
import { wornOutfit } from '../../screens/progress/looks.ts';
import { toStart } from '../../widgets/widgets.ts';
import { breakthroughAtlas } from './views/breakthrough-kit.ts';
import { BreakthroughView } from './views/breakthrough-view.ts';
import { endingOf } from '../climb/views/endings.ts';
import { carryOn } from '../../runner/play-through.ts';
import { unranked } from '../../runner/result.ts';
import { RunLog } from '../../runner/run-log.ts';
import { closeRunOnShow, Run } from '../../runner/run.ts';
import { freshSeed } from '../../runner/seed.ts';
import { BreakthroughControls } from './breakthrough-controls.ts';

const LAST_FIRST_WALL = 30;

/** A `level` is the wall to begin with. A run that skips walls is practice, and nothing of it is kept. */
export async function launch(app: App, { seed, level = 1 }: RunRequest): Promise<void> {
  if (level >= 1 && level <= LAST_FIRST_WALL) await play(app, seed, level);
  else app.showStart(`That link's level isn't a whole number from 1 to ${LAST_FIRST_WALL}.`);
}

export const resume = (app: App, { text, isSlow, at }: UnfinishedRun, seed?: number): Promise<void> =>
  carryOn(app, () => {
    const replay = readReplay(text);
    const playback = new Playback(
      replay,
      new BreakthroughGame(rulesOf(replay, [BREAKTHROUGH_1]), replay.seed),
    );
    const log = new RunLog(app, playback.game, { isSlow }, at);
    return { playback, note: log.note, show: () => play(app, seed, 1, log) };
  });

async function play(
  app: App,
  seed?: number,
  firstWall = 1,
  underway?: RunLog<BreakthroughGame>,
): Promise<void> {
  const bots = app.address.bot
    ? await import('../../../entities/breakthrough/bot/breakthrough-bot.ts')
    : undefined;
  closeRunOnShow(app);
  const game = underway?.game ?? new BreakthroughGame(BREAKTHROUGH_1, seed ?? freshSeed(), firstWall);
  const { isSlow } = underway?.occasion ?? app.preferences.value;
  const log = firstWall === 1 ? (underway ?? new RunLog(app, game, { isSlow })) : undefined;
  if (!log) game.grantSkippedPerks();
  const atlas = breakthroughAtlas(wornOutfit(app.save.value));
  const view = new BreakthroughView({ stage: app.stage, sound: app.speaker, frames: atlas.frames, game });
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
    stepped: log?.stepped,
    suspend: log?.checkpoint,
    abandon: log?.close,
    finish(counts) {
      const result = log?.close(counts) ?? { ...unranked(game.score), verdict: 'Practice sets no records' };
      const { text, picture } = endingOf(game.climb);
      const ending = { text: text + wallsDown(game.wallsCleared - firstWall + 1), picture };
      return () => gameOverMenu(app, { result, ending, again, exit });
    },
  });
  app.show(run, 'breakthrough');
  if (underway) run.pause();
}

const wallsDown = (count: number): string => (count === 0 ? '' : ` ${countOf(count, 'wall')} down.`);
