import { hasEmblem, placeSign, showsHits } from '../../../../../assets/art/bricks/brick-face.ts';
import {
  BRICK_MARGIN,
  BRICK_SIZES,
  HITS,
  type BrickSizeName,
} from '../../../../../assets/art/bricks/bricks.ts';
import { colourOfBrick } from '../../../../../assets/art/bricks/colours.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { tintOf, type Tint } from '../../../../engine/render/tint.ts';
import { BRICK_KINDS, type BrickKind, type EffectName } from '../../../../entities/balls/kinds.ts';
import type { BrickSpec } from '../../../../entities/bricks/levels/level.ts';
import type { BricksFrame, BricksFrames } from './bricks-atlas.ts';
import { EFFECT_LOOKS } from './looks.ts';
import { drawSliced } from './sliced.ts';

/** Frame names are put together once, as a frame may hold thousands of bricks. */
function spritesOf(size: BrickSizeName) {
  const bodies = BRICK_KINDS.map((kind) => {
    const emblem = hasEmblem(kind) ? `emblem-${kind}` : undefined;
    return [kind, { fill: `${size}-fill-${kind}`, ink: `${size}-ink-${kind}`, emblem }];
  });
  return {
    ...BRICK_SIZES[size],
    bodies: Object.fromEntries(bodies) as Record<
      BrickKind,
      { fill: BricksFrame; ink: BricksFrame; emblem?: BricksFrame }
    >,
    hits: new Map<number, BricksFrame>(HITS.map((hits) => [hits, `${size}-hits-${hits}`])),
  };
}

const [SMALL, MEDIUM, LARGE] = [spritesOf('small'), spritesOf('medium'), spritesOf('large')];
/** A brick this many times wider than it is high would have stretched corners. */
const SLICED_FROM_ASPECT = 1.9;

const tints = new Map<string, Tint>();

export function tintOfBrick(spec: BrickSpec): Tint {
  const colour = colourOfBrick(spec);
  let tint = tints.get(colour);
  if (tint === undefined) tints.set(colour, (tint = tintOf(colour)));
  return tint;
}

/** A brick that fills the cell centred on (x, y). */
export function drawBrick(
  batch: SpriteBatch,
  frames: BricksFrames,
  spec: BrickSpec,
  x: number,
  y: number,
  width: number,
  height: number,
  alpha = 1,
): void {
  const sprites = height < 15 ? SMALL : height < 30 ? MEDIUM : LARGE;
  const { fill, ink, emblem } = sprites.bodies[spec.kind];
  const scale = height / sprites.height;
  const fullHeight = height + 2 * BRICK_MARGIN * scale;
  if (width < height * SLICED_FROM_ASPECT) {
    const fullWidth = width * (1 + (2 * BRICK_MARGIN) / sprites.width);
    batch.stretch(frames[fill], x, y, fullWidth, fullHeight, alpha, tintOfBrick(spec));
    batch.stretch(frames[ink], x, y, fullWidth, fullHeight, alpha);
  } else {
    const fullWidth = width + 2 * BRICK_MARGIN * scale;
    drawSliced(batch, frames[fill], x, y, fullWidth, fullHeight, alpha, tintOfBrick(spec));
    drawSliced(batch, frames[ink], x, y, fullWidth, fullHeight, alpha);
  }

  const hits = showsHits(spec) ? sprites.hits.get(spec.health) : undefined;
  const sign = spec.effect ? EFFECT_LOOKS[spec.effect].sign : emblem;
  const place = sign && placeSign(width, height, hits !== undefined);
  if (sign && place) batch.draw(frames[sign], x + place.signX, y, place.scale, place.scale, 0, alpha);
  if (hits) batch.draw(frames[hits], x + (place?.hitsX ?? 0), y, scale, scale, 0, alpha);
}

/** At scale 1 its token is about 44 px across. */
export function drawDropIcon(
  batch: SpriteBatch,
  frames: BricksFrames,
  kind: EffectName,
  x: number,
  y: number,
  scale = 1,
): void {
  batch.draw(frames[EFFECT_LOOKS[kind].icon], x, y, scale);
}
