import { COMMON_ART } from '../../../assets/art/common.ts';
import { PALETTE, type Colour } from '../../../assets/art/palette.ts';
import { Atlas, type Frames } from '../../engine/render/atlas.ts';
import type { Art } from '../../engine/render/drawing.ts';
import { fontArt, SpriteFont, type FontFrame } from '../../engine/render/sprite-font.ts';
import { tintOf, type Tint } from '../../engine/render/tint.ts';
import { HANDWRITING } from '../text/handwriting.ts';

export type CommonFrame = keyof typeof COMMON_ART | FontFrame;
export type CommonFrames = Frames<CommonFrame>;

export const TINTS = Object.fromEntries(
  Object.entries(PALETTE).map(([name, hex]) => [name, tintOf(hex)]),
) as Readonly<Record<Colour, Tint>>;

export const fontOf = (frames: CommonFrames): SpriteFont => new SpriteFont(frames, HANDWRITING);

/**
 * A mode's atlas: its own art with the common sprites, so that one texture serves a whole frame.
 * It is made on first use, when the font has loaded.
 */
export function lazyAtlas<Name extends string>(
  art: Art<Name>,
  bayCount = 0,
): () => Atlas<Name | CommonFrame> {
  let atlas: Atlas<Name | CommonFrame> | undefined;
  return () =>
    (atlas ??= new Atlas(
      { ...COMMON_ART, ...fontArt(HANDWRITING), ...art } as Art<Name | CommonFrame>,
      bayCount,
    ));
}
