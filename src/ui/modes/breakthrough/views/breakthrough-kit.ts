import { BREAKTHROUGH_ART } from '../../../../../assets/art/breakthrough/index.ts';
import { BRICKS_ART } from '../../../../../assets/art/bricks/index.ts';
import type { Frames } from '../../../../engine/render/atlas.ts';
import { dressedAtlas, type ClimbFrames } from '../../climb/views/climb-atlas.ts';
import type { ClimbKit } from '../../climb/views/climb-kit.ts';

const ART = { ...BRICKS_ART, ...BREAKTHROUGH_ART };
/** Its chapters have no guests, and a third bay would blur the atlas on a phone. */
const BAY_COUNT = 2;

/** The sprites of the climb, Bricks and Breakthrough, in one atlas. */
export const breakthroughAtlas = dressedAtlas(ART, {}, BAY_COUNT);

export type BreakthroughFrames = ClimbFrames & Frames<keyof typeof ART>;

/** Fits the views of both the climb and Bricks. */
export interface BreakthroughKit extends ClimbKit {
  readonly frames: BreakthroughFrames;
}
