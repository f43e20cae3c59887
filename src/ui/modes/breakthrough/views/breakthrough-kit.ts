import { BREAKTHROUGH_ART } from '../../../../../assets/art/breakthrough/index.ts';
import { BRICKS_ART } from '../../../../../assets/art/bricks/index.ts';
import type { Frames } from '../../../../engine/render/atlas.ts';
import { dressedAtlas, type ClimbFrames } from '../../climb/views/climb-atlas.ts';
import type { ClimbKit } from '../../climb/views/climb-kit.ts';

const ART = { ...BRICKS_ART, ...BREAKTHROUGH_ART };

/** The sprites of both games and this one's own, on one page. */
export const breakthroughAtlas = dressedAtlas(ART);

export type BreakthroughFrames = ClimbFrames & Frames<keyof typeof ART>;

/** It serves the parts of both games' views. */
export interface BreakthroughKit extends ClimbKit {
  readonly frames: BreakthroughFrames;
}
