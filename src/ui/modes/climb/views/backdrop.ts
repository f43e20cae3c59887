import { scatter } from '../../../../../assets/art/shapes.ts';
import type { Frames } from '../../../../engine/render/atlas.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { NO_TINT, type Tint } from '../../../../engine/render/tint.ts';
import { lerp, wrap } from '../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { looped, type Reel } from '../../../views/animation.ts';

/** An endless column of pictures behind the play. */
export interface BackdropLayer<Name extends string = string> {
  /** Its share of the camera's motion: about 0.2 for what is far, and 0.6 for what is near. */
  readonly speed: number;
  /** Pixels from one piece up to the next. */
  readonly every: number;
  /** Shown in turn. */
  readonly pieces: Reel<Name>;
  /**
   * 'scattered' by default. 'sides' stands each piece against the left edge, or mirrored against the right, by
   * turns; 'left' against the left, and 'walls' against both. 'across' stretches it to the page's width.
   */
  readonly place?: 'scattered' | 'sides' | 'left' | 'walls' | 'across';
  /** The least and the most. */
  readonly scale?: readonly [number, number];
  readonly alpha?: number;
  readonly tint?: Tint;
  /** px/s to the right, for scattered pieces, which come round again. */
  readonly drift?: number;
  /** px/s downward, as snow does. Negative for bubbles. */
  readonly fall?: number;
  /** Pixels that a piece swings to each side. */
  readonly sway?: number;
}

export interface BackdropPlace {
  /** How far the camera is above the sheet's lower edge. Nothing is drawn below that edge. */
  readonly risen: number;
  readonly seconds: number;
  /** Small, since `scatter` takes its sine. */
  readonly salt: number;
}

/** Further than any piece reaches above or below its place. */
const OVERHANG = 420;
/** Keeps every piece's number positive, whichever way the layer moves. */
const FIRST_PIECE = 100_000;

/** Draws on the page. */
export function drawBackdrop(
  batch: SpriteBatch,
  frames: Frames<string>,
  layer: BackdropLayer,
  { risen, seconds, salt }: BackdropPlace,
): void {
  const { every, place = 'scattered', scale, alpha = 1, tint = NO_TINT, drift = 0, sway = 0 } = layer;
  const scrolled = risen * layer.speed + (layer.fall ?? 0) * seconds;
  const floor = risen < 0 ? -risen : -Infinity;
  for (let index = Math.ceil((scrolled - OVERHANG) / every); ; index++) {
    const y = index * every - scrolled;
    if (y > PAGE_HEIGHT + OVERHANG) return;
    const turn = FIRST_PIECE + salt + index;
    const frame = frames[looped(layer.pieces, turn, 1)];
    const size = scale ? lerp(scale[0], scale[1], scatter(turn + 0.5)) : 1;
    if (!frame || Math.abs(y - PAGE_HEIGHT / 2) > (PAGE_HEIGHT + frame.height * size) / 2) continue;
    const reach = (frame.width * size) / 2;
    const swing = sway * Math.sin(seconds * 0.9 + turn * 2.4);
    const isLeft = place === 'left' || turn % 2 === 0;
    if (place === 'scattered') {
      // The golden ratio keeps neighbours apart.
      const share = (turn * 0.618 + 0.2 * scatter(turn)) % 1;
      const x = drift
        ? wrap(share * (PAGE_WIDTH + 2 * reach) + drift * size * seconds, PAGE_WIDTH + 2 * reach) - reach
        : lerp(reach / 2, PAGE_WIDTH - reach / 2, share);
      batch.drawAbove(floor, frame, x + swing, y, size, size, alpha, tint);
    } else if (place === 'across') {
      const across = ((isLeft ? 1 : -1) * (PAGE_WIDTH + 2 * sway + 8)) / frame.width;
      batch.drawAbove(floor, frame, PAGE_WIDTH / 2 + swing, y, across, size, alpha, tint);
    } else {
      const x = reach - sway - 2 + swing;
      if (isLeft || place === 'walls') batch.drawAbove(floor, frame, x, y, size, size, alpha, tint);
      if (!isLeft || place === 'walls')
        batch.drawAbove(floor, frame, PAGE_WIDTH - x, y, -size, size, alpha, tint);
    }
  }
}
