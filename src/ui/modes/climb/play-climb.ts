import type { Playback } from '../../../engine/replay/playback.ts';
import { ClimbGame } from '../../../entities/climb/climb-game.ts';
import type { ClimbRules } from '../../../entities/climb/rules/climb-rules.ts';
import { dailyBest } from '../../../entities/progress/daily.ts';
import { playbackOf } from '../../../entities/progress/replays.ts';
import { bestScore, topScores } from '../../../entities/progress/save.ts';
import type { App } from '../../shell/app.ts';
import { formatDay } from '../../text/format.ts';
import type { ModeName } from '../catalog.ts';
import { climbOverMenu } from '../../screens/replay/climb-over-menu.ts';
import { toStart } from '../../widgets/widgets.ts';
import { ClimbControls } from './climb-controls.ts';
import { RunLog, type Occasion } from '../../runner/run-log.ts';
import { closeRunOnShow, Run } from '../../runner/run.ts';
import { freshSeed } from '../../runner/seed.ts';
import { climbScenery } from './climb-scenery.ts';
import { shelve } from './replay-shelf.ts';

export interface ClimbPlan extends Occasion {
  readonly rules: ClimbRules;
  /** Without one, each run gets a new course. */
  readonly seed?: number;
}

/** A run that is already under way. */
export interface Underway {
  readonly log: RunLog<ClimbGame>;
  readonly ghost?: Playback<ClimbGame>;
}

/** A player who has climbed this far knows the controls. */
const TAUGHT_SCORE = 4000;

export const loadClimbBots = async (app: App) =>
  app.address.bot ? import('../../../entities/climb/bot/climb-bot.ts') : undefined;

export async function playClimb(app: App, plan: ClimbPlan, underway?: Underway): Promise<void> {
  const bots = await loadClimbBots(app);
  closeRunOnShow(app);
  // A reload now belongs to this run, not to the link that led here.
  history.replaceState(null, '', location.pathname + location.search);
  const { isSlow } = underway?.log.occasion ?? app.preferences.value;
  const log =
    underway?.log ??
    new RunLog(app, new ClimbGame(plan.rules, plan.seed ?? freshSeed()), { ...plan, isSlow });
  const ghost = underway?.ghost ?? (plan.rival && playbackOf(plan.rival));
  const { game } = log;
  const save = app.save.value;
  const earlier = plan.daily ? [] : topScores(save, log.table).slice(1);
  const { atlas, view } = climbScenery(app, game, {
    best: plan.daily ? dailyBest(save, plan.daily) : bestScore(save, log.table),
    marks: earlier.map(({ score, at }) => ({ score, label: formatDay(at) })),
    ghost: ghost && { game: ghost.game, name: ghost.replay.name || 'ghost' },
    teach: !save.isTaught,
  });

  const close = (counts: boolean) => {
    if (counts && !save.isTaught && game.score >= TAUGHT_SCORE)
      app.save.update((now) => ({ ...now, isTaught: true }));
    const result = log.close(counts);
    if (counts && log.replay) shelve(log.table, log.replay);
    return result;
  };
  const restart = (): void => void playClimb(app, plan);
  const run = new Run(app, {
    game,
    atlas,
    view,
    isSlow,
    restart,
    exit: toStart(app),
    bots: bots && [bots.createClimbBot(game)],
    createControls: (input) => new ClimbControls(app, input, game, view),
    stepped(commands, events, counts) {
      ghost?.step();
      log.stepped(commands, events, counts);
    },
    suspend: log.checkpoint,
    abandon: close,
    finish(counts) {
      const result = close(counts);
      return () => climbOverMenu(app, { plan, log, result, restart });
    },
  });
  app.show(run, game.mode as ModeName);
  if (underway) run.pause();
}
