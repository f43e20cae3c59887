import { CLIMB_ART } from '../../../../assets/art/climb/index.ts';
import { BricksGame } from '../../../entities/bricks/bricks-game.ts';
import { mustBreak } from '../../../entities/balls/kinds.ts';
import type { Level } from '../../../entities/bricks/levels/level.ts';
import { BRICKS_1 } from '../../../entities/bricks/rules/v1/bricks.ts';
import { withStars } from '../../../entities/progress/save.ts';
import { starsEarned } from '../../../entities/progress/stars.ts';
import { tableOf } from '../../../entities/progress/totals.ts';
import type { App } from '../../shell/app.ts';
import { clearedMenu } from './menus/cleared-menu.ts';
import { gameOverMenu } from '../../runner/game-over-menu.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import type { Exit } from '../../widgets/widgets.ts';
import { bricksAtlas } from './views/bricks-atlas.ts';
import { BricksView } from './views/bricks-view.ts';
import { trackProgress } from '../../runner/progress.ts';
import { recordResult, unranked } from '../../runner/result.ts';
import { closeRunOnShow, Run } from '../../runner/run.ts';
import { freshSeed } from '../../runner/seed.ts';
import { BricksControls } from './bricks-controls.ts';
import { CAMPAIGN_PLAYLIST, singleLevel, type Playlist } from './playlist.ts';

/** One level of a playlist, and what the levels before it left. */
export interface Leg {
  readonly playlist: Playlist;
  readonly index: number;
  /** The way out, from the level that the player has got to. */
  readonly exitFrom: (index: number) => Exit;
  readonly seed?: number;
  readonly carried?: {
    readonly hearts: number;
    readonly score: number;
    readonly at: number;
    readonly counts: boolean;
    readonly isSlow: boolean;
  };
}

export async function playLevel(app: App, leg: Leg): Promise<void> {
  const bots = app.address.bot ? await import('../../../entities/bricks/bot/bricks-bot.ts') : undefined;
  closeRunOnShow(app);
  const level = leg.playlist.levels[leg.index] as Level;
  const game = new BricksGame(BRICKS_1, leg.seed ?? freshSeed(), [level], leg.carried);
  const atlas = bricksAtlas();
  const view = new BricksView({ stage: app.stage, sound: app.speaker, frames: atlas.frames, game });
  // One score runs through a playlist, so its speed stays as it began.
  const { isSlow } = leg.carried ?? app.preferences.value;
  const progress = leg.playlist.starKeys.length > 0 ? trackProgress(app, game, { isSlow }) : undefined;
  const newsOf = (counts: boolean): string[] => (counts && progress ? progress.finish() : []);
  const run = new Run(app, {
    game,
    atlas,
    view,
    isSlow,
    restart: () => void playLevel(app, leg),
    exit: leg.exitFrom(leg.index),
    bots: bots && [bots.createBricksBot(game)],
    createControls: (input) => new BricksControls(app, input, game, view),
    stepped: (_, events) => progress?.observe(events),
    abandon: newsOf,
    finish: (counts) =>
      finishLevel(app, leg, game, {
        counts: counts && (leg.carried?.counts ?? true),
        isSlow,
        news: newsOf(counts),
      }),
  });
  app.show(run, 'bricks');
}

/** Plays a level from the editor, and goes `back` there. */
export function testLevel(app: App, level: Level, back: () => void): void {
  void playLevel(app, {
    playlist: singleLevel(level),
    index: 0,
    exitFrom: () => ({ label: 'Editor', action: back }),
  });
}

interface Outcome {
  readonly counts: boolean;
  readonly isSlow: boolean;
  readonly news: string[];
}

/** Keeps the score and the stars, and describes the screen that tells of them. */
function finishLevel(app: App, leg: Leg, game: BricksGame, { counts, isSlow, news }: Outcome): () => Menu {
  const { playlist, index } = leg;
  const { level, hearts, score, seed } = game;
  const at = leg.carried?.at ?? Date.now();
  // Only the campaign is the same for everyone, so only its scores are ranked.
  const result =
    playlist === CAMPAIGN_PLAYLIST
      ? recordResult(app.save, tableOf(game.mode, isSlow), game, counts, at)
      : unranked(score);
  const exit = leg.exitFrom(index);
  const again = (): void => void playLevel(app, { ...leg, carried: undefined });
  if (game.state === 'lost') {
    const ending = { text: 'That was the last ball!', picture: CLIMB_ART['hopper-hurt'] };
    return () => gameOverMenu(app, { result: { ...result, news }, ending, again, exit });
  }

  const stars = level.bricks.some(({ kind }) => mustBreak(kind)) ? starsEarned(level, game) : undefined;
  const key = playlist.starKeys[index];
  if (counts && stars && key)
    app.save.update((save) => withStars(save, key, Object.values(stars).filter(Boolean).length));
  const onward = { ...leg, index: index + 1, seed, carried: { hearts, score, at, counts, isSlow } };
  const next = onward.index < playlist.levels.length ? () => void playLevel(app, onward) : undefined;
  return () => clearedMenu(app, { game, stars, next, news, again, exit });
}
