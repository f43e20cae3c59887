import { BREAKTHROUGH_ART } from '../../../../../assets/art/breakthrough/index.ts';
import { BRICKS_ART } from '../../../../../assets/art/bricks/index.ts';
import type { Frames } from '../../../../engine/render/atlas.ts';
import { dressedAtlas, type ClimbFrames } from '../../climb/views/climb-atlas.ts';
import type { ClimbKit } from '../../climb/views/climb-kit.ts';

const ART = { ...BRICKS_ART, ...BREAKTHROUGH_ART };

/** The sprites of the climb, Bricks and Breakthrough, in one atlas. */
export const breakthroughAtlas = dressedAtlas(ART);

export type BreakthroughFrames = ClimbFrames & Frames<keyof typeof ART>;

/** Fits the views of both the climb and Bricks. */
export interface BreakthroughKit extends ClimbKit {
  readonly frames: BreakthroughFrames;
}
