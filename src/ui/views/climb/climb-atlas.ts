import { hopperArt } from '../../../../assets/art/climb/hopper.ts';
import { CLIMB_ART } from '../../../../assets/art/climb/index.ts';
import { OUTFITS, type OutfitName } from '../../../../assets/art/climb/outfits.ts';
import type { Atlas, Frames } from '../../../engine/render/atlas.ts';
import { lazyAtlas, type CommonFrame } from '../common-atlas.ts';

export type ClimbFrame = keyof typeof CLIMB_ART;
export type ClimbFrames = Frames<ClimbFrame | CommonFrame>;

const atlases: Partial<Record<OutfitName, Atlas<ClimbFrame | CommonFrame>>> = {};

/** The climb's sprites, with the player's hopper in `outfit`. */
export const climbAtlas = (outfit: OutfitName = 'classic'): Atlas<ClimbFrame | CommonFrame> =>
  (atlases[outfit] ??= lazyAtlas({ ...CLIMB_ART, ...hopperArt(OUTFITS[outfit]) })());
