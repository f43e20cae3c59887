import { BRICKS_ART } from '../../../../../assets/art/bricks/index.ts';
import type { Frames } from '../../../../engine/render/atlas.ts';
import { lazyAtlas, type CommonFrame } from '../../../views/common-atlas.ts';

export type BricksFrame = keyof typeof BRICKS_ART;
export type BricksFrames = Frames<BricksFrame | CommonFrame>;

export const bricksAtlas = lazyAtlas(BRICKS_ART);
