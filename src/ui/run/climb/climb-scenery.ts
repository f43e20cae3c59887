import { OUTFITS, type OutfitName } from '../../../../assets/art/climb/outfits.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import type { App } from '../../app.ts';
import { climbAtlas } from '../../views/climb/climb-atlas.ts';
import { ClimbView, type ClimbViewSetup } from '../../views/climb/climb-view.ts';

/** The atlas and the view for a climb, with the hopper in the player's outfit. */
export function climbScenery(app: App, game: ClimbGame, extras: Partial<ClimbViewSetup> = {}) {
  const { outfit } = app.save.value;
  const atlas = climbAtlas(Object.hasOwn(OUTFITS, outfit) ? (outfit as OutfitName) : undefined);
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
