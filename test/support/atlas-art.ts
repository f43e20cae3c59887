import { COMMON_ART } from '../../assets/art/common.ts';
import { fontArt } from '../../src/engine/render/sprite-font.ts';
import { HANDWRITING } from '../../src/ui/text/handwriting.ts';

// Node has no canvas to measure with.
HANDWRITING.widthOf = (text, size) => (text.length * size) / 2;

/** What every atlas holds, with letters half as wide as they are high. */
export const EVERY_ATLAS_ART = { ...COMMON_ART, ...fontArt(HANDWRITING) };
