import { BRICKS_ART } from '../../../../../assets/art/bricks/index.ts';
import { MACHINERY_ART } from '../../../../../assets/art/bricks/machinery.ts';
import { PACE_ART } from '../../../../../assets/art/bricks/pace.ts';
import { trimmingsArt } from '../../../../../assets/art/shop/outfit.ts';
import type { Frames } from '../../../../engine/render/atlas.ts';
import { lazyAtlas, type CommonFrame } from '../../../views/common-atlas.ts';
import { perOutfit } from '../../../views/outfit-view.ts';

export type BricksFrame = keyof typeof BRICKS_ART;
export type BricksFrames = Frames<BricksFrame | CommonFrame>;
/** Breakthrough's atlas has the bricks, but not these. */
export type MachineryFrames = BricksFrames & Frames<keyof typeof MACHINERY_ART>;
export type PaceFrames = BricksFrames & Frames<keyof typeof PACE_ART>;

const atlasWith = (bayCount: number) =>
  perOutfit((outfit) =>
    lazyAtlas({ ...BRICKS_ART, ...MACHINERY_ART, ...PACE_ART, ...trimmingsArt(outfit) }, bayCount)(),
  );

export const bricksAtlas = atlasWith(0);
/** With a bay for a chapter's backdrop, and one for a guardian. */
export const stagedAtlas = atlasWith(2);
