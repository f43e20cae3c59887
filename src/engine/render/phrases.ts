import type { Frame, Frames } from './atlas.ts';
import type { Art, Drawing } from './drawing.ts';
import { hexOf, type Tint } from './tint.ts';
import type { Typeface } from './typeface.ts';

export type PhraseName = `phrase ${number}`;

/** More than are ever on the page at once. */
const NAMES = Array.from({ length: 8 }, (_, index): PhraseName => `phrase ${index}`);
/** In page pixels, with height for stacked marks. */
const ROOM = { width: 500, height: 56 };
const LARGEST_SIZE = 36;
/** Of the font size. */
export const BASELINE = 0.28;
export const HALO_REACH = 0.08;

export interface Colours {
  readonly tint: Tint;
  /** A rim around the letters, which keeps them readable over anything. */
  readonly halo?: Tint;
}

/** The atlas's spare room for phrases. */
export const PHRASE_ART: Art<PhraseName> = Object.fromEntries(
  NAMES.map((name) => [name, { ...ROOM, paint: () => undefined }]),
);

/** Words painted as one picture, so that the browser joins and orders the letters, and emoji keep their colours. */
class Phrase implements Drawing {
  readonly width = ROOM.width;
  readonly height = ROOM.height;

  constructor(
    private readonly typeface: Typeface,
    readonly text: string,
    readonly tint: Tint,
    readonly halo: Tint | undefined,
  ) {}

  paint(context: CanvasRenderingContext2D): void {
    const { typeface, text, tint, halo } = this;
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
  }
}

/** The font size in the atlas of a phrase that is `ems` wide. */
export const paintedSize = (ems: number): number => Math.min(LARGEST_SIZE, ROOM.width / (ems + 0.5));

/** For each atlas, its spare frames from the least recently drawn. */
const queues = new WeakMap<object, Frame[]>();

/** The frame that shows `text`. A new phrase takes the place of the one that has gone longest undrawn. */
export function phraseFrame(
  frames: Frames<PhraseName>,
  typeface: Typeface,
  text: string,
  { tint, halo }: Colours,
): Frame {
  const queue = queues.get(frames) ?? NAMES.map((name) => frames[name] as Frame);
  queues.set(frames, queue);
  const found = queue.findIndex(({ slot }) => {
    const shown = slot?.drawing;
    return shown instanceof Phrase && shown.text === text && shown.tint === tint && shown.halo === halo;
  });
  const [frame] = queue.splice(Math.max(0, found), 1) as [Frame];
  queue.push(frame);
  if (found < 0 && frame.slot) {
    frame.slot.drawing = new Phrase(typeface, text, tint, halo);
    frame.slot.isBlank = true;
  }
  return frame;
}
