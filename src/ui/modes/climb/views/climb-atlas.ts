import { hopperArt, INK_DROP, type HopperPart } from '../../../../../assets/art/climb/hopper.ts';
import { CLIMB_ART } from '../../../../../assets/art/climb/index.ts';
import { trimmingsArt } from '../../../../../assets/art/shop/outfit.ts';
import type { Atlas, Frames } from '../../../../engine/render/atlas.ts';
import type { Art } from '../../../../engine/render/drawing.ts';
import { lazyAtlas, type CommonFrame } from '../../../views/common-atlas.ts';
import { perOutfit, type OutfitFrame } from '../../../views/outfit-view.ts';

export type ClimbFrame = keyof typeof CLIMB_ART;
export type ClimbFrames = Frames<ClimbFrame | OutfitFrame | CommonFrame>;

/** For a chapter, its guest and the next. */
const BAY_COUNT = 3;

/** The climb's sprites over any `more` and under any `instead`, with the player's hopper in `outfit`. */
export function dressedAtlas<Name extends string>(
  more: Art<Name>,
  instead: Partial<Art<ClimbFrame>> = {},
  bayCount = BAY_COUNT,
) {
  return perOutfit((outfit): Atlas<Name | ClimbFrame | OutfitFrame | CommonFrame> => {
    const hopper = hopperArt(outfit.costume);
    // The hopper's poses are wanted soonest, so they also take the first places.
    const art = { ...hopper, ...more, ...CLIMB_ART, ...instead, ...hopper, ...trimmingsArt(outfit) };
    return lazyAtlas<Name | ClimbFrame | OutfitFrame>(art, bayCount)();
  });
}

export const climbAtlas = dressedAtlas<never>({});

/** Which of the atlas's hoppers to draw. The first is the player's own, in its outfit. */
export type Skin = '' | 'blue ' | 'orange ';

const HOPPER_PARTS = Object.keys(hopperArt(INK_DROP)) as HopperPart[];

export const partsOf = (frames: ClimbFrames, skin: Skin): Frames<HopperPart> =>
  Object.fromEntries(HOPPER_PARTS.map((part) => [part, frames[`${skin}${part}`]])) as Frames<HopperPart>;
