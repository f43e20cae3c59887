import { hopperArt, INK_DROP, type HopperPart } from '../../../../assets/art/climb/hopper.ts';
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

/** Which of the atlas's hoppers to draw. The first is the player's own, in its outfit. */
export type Skin = '' | 'blue ' | 'orange ';

const HOPPER_PARTS = Object.keys(hopperArt(INK_DROP)) as HopperPart[];

export const partsOf = (frames: ClimbFrames, skin: Skin): Frames<HopperPart> =>
  Object.fromEntries(HOPPER_PARTS.map((part) => [part, frames[`${skin}${part}`]])) as Frames<HopperPart>;
