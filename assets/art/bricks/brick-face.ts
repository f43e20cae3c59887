import type { Drawing } from '../../../src/engine/render/drawing.ts';
import { mustBreak } from '../../../src/entities/balls/kinds.ts';
import type { BrickSpec } from '../../../src/entities/bricks/levels/level.ts';
import { drawing } from '../pen.ts';
import { BRICK_MARGIN, BRICK_SIZES, paintBrickFill, paintBrickInk, paintHits } from './bricks.ts';
import { colourOfBrick } from './colours.ts';
import { EMBLEMS, SIGN_SIDE, SIGNS } from './signs.ts';

export const showsHits = ({ kind, health }: BrickSpec): boolean => health > 1 && mustBreak(kind);

export const hasEmblem = (kind: string): kind is keyof typeof EMBLEMS => kind in EMBLEMS;

/** Where a picture goes on a brick of that size: in the middle, or beside the number of hits. */
export function placeSign(width: number, height: number, isBesideHits: boolean) {
  const side = Math.min(height * 0.8, width * (isBesideHits ? 0.46 : 0.8));
  return { scale: side / SIGN_SIDE, signX: isBesideHits ? -side * 0.36 : 0, hitsX: side * 0.52 };
}

/** A whole brick, for menus. */
export function brickDrawing(spec: BrickSpec): Drawing {
  const size = BRICK_SIZES.large;
  const { kind, effect, health } = spec;
  const sign = effect ? SIGNS[effect] : hasEmblem(kind) && EMBLEMS[kind];
  const { scale, signX, hitsX } = placeSign(size.width, size.height, showsHits(spec));
  return drawing(size.width + 2 * BRICK_MARGIN, size.height + 2 * BRICK_MARGIN, (pen) => {
    paintBrickFill(pen, kind, size, colourOfBrick(spec));
    paintBrickInk(pen, kind, size);
    if (sign) pen.at({ x: signX, scale }, () => sign(pen));
    if (showsHits(spec)) pen.at({ x: sign ? hitsX : 0 }, () => paintHits(pen, health, size));
  });
}
