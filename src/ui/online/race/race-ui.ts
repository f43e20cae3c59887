import { writeReplay } from '../../../engine/replay/replay-text.ts';
import { ClimbGame } from '../../../entities/climb/climb-game.ts';
import type { RunPlan } from '../../../entities/progress/run-plan.ts';
import type { ClimbFrames } from '../../modes/climb/views/climb-atlas.ts';
import { RESULT_GUARD_MS } from '../../runner/result-menu.ts';
import type { ModeUi } from '../../runner/mode-ui.ts';
import { t } from '../text.ts';
import type { Together } from '../together.ts';
import { RaceView } from './race-view.ts';

/** Arcade as a race. Outside a room, as when its replay is opened, it is a climb to a finish line. */
export function asRace(ui: ModeUi, together: Together | undefined): ModeUi {
  const roomOf = (plan: RunPlan | undefined) =>
    together?.room?.live.code === plan?.series?.room ? together?.room : undefined;
  return {
    ...ui,
    // A finish adds points to the height.
    isClimb: false,
    isOneTry: (plan) => roomOf(plan) !== undefined,
    scenery(game, context) {
      // The margin is left to the racers.
      const scenery = ui.scenery(game, { ...context, plan: undefined });
      if (!(game instanceof ClimbGame)) return scenery;
      const frames = scenery.atlas.frames as ClimbFrames;
      const setup = { ...context, frames, game, live: roomOf(context.plan)?.live };
      return { ...scenery, view: new RaceView(scenery.view, setup) };
    },
    closed({ plan, replay, counts }) {
      const room = plan.series?.room;
      if (counts && typeof room === 'string')
        together?.online.post({ replay: writeReplay(replay), score: replay.score, room });
    },
    resultMenu(ended) {
      const room = roomOf(ended.session.plan);
      return room ? { ...room.menu(), guardMs: RESULT_GUARD_MS } : ui.resultMenu(ended);
    },
    exit: (plan, nav) => roomOf(plan) && { label: t('room.leave'), action: nav.back },
  };
}
