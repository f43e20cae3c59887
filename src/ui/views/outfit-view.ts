import { PLAIN_OUTFIT, type Outfit, type trimmingsArt } from '../../../assets/art/shop/outfit.ts';
import type { Frames } from '../../engine/render/atlas.ts';
import type { SpriteBatch } from '../../engine/render/sprite-batch.ts';
import { tintOf, type Tint } from '../../engine/render/tint.ts';
import { wrap } from '../../engine/sim/scalar.ts';
import type { CommonFrame } from './common-atlas.ts';
import { PAGE } from './paper.ts';
import { TrailPath, type TrailPainter } from './trail-path.ts';

export type OutfitFrame = keyof ReturnType<typeof trimmingsArt>;

/** Keeps only what was made for the latest outfit, as the shop tries on many. */
export function perOutfit<Made>(make: (outfit: Outfit) => Made): (outfit?: Outfit) => Made {
  let last: { readonly outfit: Outfit; readonly made: Made } | undefined;
  return (outfit = PLAIN_OUTFIT) => {
    if (last?.outfit !== outfit) last = { outfit, made: make(outfit) };
    return last.made;
  };
}

const MOTES = ['mote-0', 'mote-1', 'mote-2'] as const;
/** Across its paint, which is less than its frame. */
const DOT_SIZE = 21.4;

/** The player's paper and trail. */
export class OutfitView implements TrailPainter {
  private readonly path: TrailPath | undefined;
  private readonly paperTint: Tint | undefined;
  /** Of this call of `drawTrail`. */
  private batch: SpriteBatch | undefined;
  private cameraY = 0;

  constructor(
    private readonly frames: Frames<OutfitFrame | CommonFrame>,
    { trail, paper } = PLAIN_OUTFIT,
  ) {
    this.path = trail && new TrailPath(trail);
    this.paperTint = paper && tintOf(paper.colour);
  }

  /** Covers the page, scrolled to `cameraY`. False, and nothing is drawn, if the paper is the plain one. */
  drawPaper(batch: SpriteBatch, cameraY: number, { width, height } = PAGE): boolean {
    if (this.paperTint === undefined) return false;
    const { solid, 'paper-tile': tile, 'paper-margin': margin } = this.frames;
    batch.stretch(solid, width / 2, height / 2, width + 2, height + 2, 1, this.paperTint);
    for (let y = -wrap(cameraY, tile.height); y < height; y += tile.height) {
      for (let x = 0; x < width; x += tile.width) batch.draw(tile, x + tile.width / 2, y + tile.height / 2);
      batch.draw(margin, margin.width / 2, y + tile.height / 2);
    }
    return true;
  }

  /** The hopper is at (x, y) in the world. */
  follow(x: number, y: number, seconds: number): void {
    this.path?.follow(x, y, seconds);
  }

  /** Draw it under the world, so that it hides nothing. */
  drawTrail(batch: SpriteBatch, cameraY = 0): void {
    this.batch = batch;
    this.cameraY = cameraY;
    this.path?.draw(this);
  }

  stroke(x1: number, y1: number, x2: number, y2: number, width: number, tint: Tint): void {
    const { solid, dot } = this.frames;
    const length = Math.hypot(x2 - x1, y2 - y1) / solid.width;
    const angle = Math.atan2(y2 - y1, x2 - x1);
    const y = (y1 + y2) / 2 - this.cameraY;
    this.batch?.draw(solid, (x1 + x2) / 2, y, length, width / solid.height, angle, 1, tint);
    this.batch?.draw(dot, x2, y2 - this.cameraY, width / DOT_SIZE, width / DOT_SIZE, 0, 1, tint);
  }

  mote(which: number, x: number, y: number, scaleX: number, scaleY: number, angle: number): void {
    this.batch?.draw(this.frames[MOTES[which] ?? MOTES[0]], x, y - this.cameraY, scaleX, scaleY, angle);
  }
}
