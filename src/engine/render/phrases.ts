import type { Frame, Frames } from './atlas.ts';
import { SpareFrames } from './spare-frames.ts';
import { hexOf, type Tint } from './tint.ts';
import type { Typeface } from './typeface.ts';

export type PhraseName = `phrase ${number}`;

/** More than are ever on the page at once. */
const NAMES = Array.from({ length: 6 }, (_, index): PhraseName => `phrase ${index}`);
/** In page pixels, with height for stacked marks. Phrases are names, which are drawn well below this size. */
const ROOM = { width: 500, height: 56, detail: 0.75 };
const LARGEST_SIZE = 36;
/** Of the font size. */
export const BASELINE = 0.28;
export const HALO_REACH = 0.08;

export interface Colours {
  readonly tint: Tint;
  /** A rim around the letters, which keeps them readable over anything. */
  readonly halo?: Tint;
}

const SPARE = new SpareFrames(NAMES, ROOM);
export const PHRASE_ART = SPARE.art;

/** The font size in the atlas of a phrase that is `ems` wide. */
export const paintedSize = (ems: number): number => Math.min(LARGEST_SIZE, ROOM.width / (ems + 0.5));

/** Words painted as one picture, so that the browser joins and orders the letters, and emoji keep their colours. */
export const phraseFrame = (
  frames: Frames<PhraseName>,
  typeface: Typeface,
  text: string,
  { tint, halo }: Colours,
): Frame =>
  SPARE.frameOf(frames, `${tint} ${halo} ${text}`, (context) => {
    const size = paintedSize(typeface.widthOf(text, 1));
    typeface.prepare(context, text, size);
    if (halo !== undefined) {
      Object.assign(context, {
        strokeStyle: hexOf(halo),
        lineWidth: 2 * HALO_REACH * size,
        lineJoin: 'round',
      });
      context.strokeText(text, 0, size * BASELINE);
    }
    context.fillStyle = hexOf(tint);
    context.fillText(text, 0, size * BASELINE);
  });
