import { CLIMB_ART } from '../../../../assets/art/climb/index.ts';
import type { Frames } from '../../../engine/render/atlas.ts';
import { lazyAtlas, type CommonFrame } from '../common-atlas.ts';

export type ClimbFrame = keyof typeof CLIMB_ART;
export type ClimbFrames = Frames<ClimbFrame | CommonFrame>;

export const climbAtlas = lazyAtlas(CLIMB_ART);
