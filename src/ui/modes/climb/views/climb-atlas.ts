import { hopperArt, INK_DROP, type HopperPart } from '../../../../../assets/art/climb/hopper.ts';
import { CLIMB_ART } from '../../../../../assets/art/climb/index.ts';
import { OUTFITS, type OutfitName } from '../../../../../assets/art/climb/outfits.ts';
import type { Atlas, Frames } from '../../../../engine/render/atlas.ts';
import type { Art } from '../../../../engine/render/drawing.ts';
import { lazyAtlas, type CommonFrame } from '../../../views/common-atlas.ts';

export type ClimbFrame = keyof typeof CLIMB_ART;
export type ClimbFrames = Frames<ClimbFrame | CommonFrame>;

/** A chapter, its guest and the next. */
export const BAY_COUNT = 3;

/** The climb's sprites over any `more` and under any `instead`, with the player's hopper in `outfit`. */
export function dressedAtlas<Name extends string>(more: Art<Name>, instead: Partial<Art<ClimbFrame>> = {}) {
  type Dressed = Atlas<Name | ClimbFrame | CommonFrame>;
  const atlases: Partial<Record<OutfitName, Dressed>> = {};
  return (outfit: OutfitName = 'classic'): Dressed =>
    (atlases[outfit] ??= lazyAtlas<Name | ClimbFrame>(
      {
        ...more,
        ...CLIMB_ART,
        ...instead,
        ...hopperArt(OUTFITS[outfit]),
      },
      BAY_COUNT,
    )());
}

export const climbAtlas = dressedAtlas<never>({});

/** Which of the atlas's hoppers to draw. The first is the player's own, in its outfit. */
export type Skin = '' | 'blue ' | 'orange ';

const HOPPER_PARTS = Object.keys(hopperArt(INK_DROP)) as HopperPart[];

export const partsOf = (frames: ClimbFrames, skin: Skin): Frames<HopperPart> =>
  Object.fromEntries(HOPPER_PARTS.map((part) => [part, frames[`${skin}${part}`]])) as Frames<HopperPart>;
