import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import type { App } from '../../shell/app.ts';
import { wornOutfit } from '../../screens/progress/looks.ts';
import { climbAtlas } from './views/climb-atlas.ts';
import { ClimbView, type ClimbViewSetup } from './views/climb-view.ts';

/** The atlas and the view for a climb, with the hopper in the player's outfit. */
export function climbScenery(app: App, game: ClimbGame, extras: Partial<ClimbViewSetup> = {}) {
  const atlas = climbAtlas(wornOutfit(app.save.value));
  const view = new ClimbView({
    stage: app.stage,
    sound: app.speaker,
    frames: atlas.frames,
    game,
    best: 0,
    ...extras,
  });
  return { atlas, view };
}
