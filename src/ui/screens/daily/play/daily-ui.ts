import { hasStages } from '../../../../entities/daily/medals.ts';
import type { Twist } from '../../../../entities/daily/twists.ts';
import { resultOn } from '../../../../entities/progress/daily-results.ts';
import type { ClimbFrames } from '../../../modes/climb/views/climb-atlas.ts';
import type { ModeUi } from '../../../runner/mode-ui.ts';
import { dailyResultMenu } from '../result-menu.ts';
import { DailyView } from './daily-view.ts';
import { medalMark } from './medal-mark.ts';

/** Arcade or Breakthrough, as it is shown with a twist. */
export const asDaily = (ui: ModeUi, twist: Twist): ModeUi => ({
  ...ui,
  // A finish adds points to the height.
  isClimb: false,
  scenery(game, context) {
    const scenery = ui.scenery(game, context);
    if (!hasStages(game)) return scenery;
    // Both modes' atlases hold the climb's sprites.
    const frames = scenery.atlas.frames as ClimbFrames;
    return { ...scenery, view: new DailyView(scenery.view, frames, game, context) };
  },
  mark({ game, plan }, save) {
    const best = plan.daily ? resultOn(save, plan.daily)?.medal : undefined;
    return hasStages(game) ? medalMark(game, twist, best) : undefined;
  },
  resultMenu(ended) {
    const { game } = ended.session;
    return hasStages(game)
      ? dailyResultMenu(ended, game, twist, ui.ending?.(game).text)
      : ui.resultMenu(ended);
  },
});
