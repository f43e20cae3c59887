import type { Box } from '../../engine/render/box.ts';
import type { Typeface } from '../../engine/render/typeface.ts';
import { wrapLines } from './wrap-lines.ts';

/** From one line to the next, as a share of the font size. */
export const LINE_PITCH = 1.15;
/** In page pixels. Text that would have to be smaller is cut short. */
const MIN_SIZE = 15;
const SHRINK_STEP = 0.92;
/** A box made for one line keeps to one, down to this share of the size. */
const MOST_SQUEEZE = 0.5;
/** Spaces, and the scripts that are written without them. */
const BETWEEN_WORDS = /[ \n\u0e00-\u109f\u1780-\u17ff\u2e80-\u9fff]/;

export interface FittedText {
  readonly size: number;
  readonly lines: readonly string[];
}

/** `text` wrapped to a box, at `largest` or as near it as fits. */
export function fitText(
  text: string,
  largest: number,
  { width, height }: Pick<Box, 'width' | 'height'>,
  typeface: Pick<Typeface, 'widthOf'>,
): FittedText {
  const smallest = Math.min(largest, MIN_SIZE);
  const linesAt = (size: number): number => Math.max(1, Math.floor(height / (size * LINE_PITCH)));
  const sizeToHold = (line: string): number => Math.min(largest, width / typeface.widthOf(line, 1));
  const paragraphs = text.split('\n');

  if (paragraphs.length === 1) {
    const size = sizeToHold(text);
    const least = linesAt(largest) > 1 ? largest : Math.max(smallest, largest * MOST_SQUEEZE);
    if (size >= least) return { size, lines: [text] };
  }

  const wrap = (words: string, maxLines: number, size: number): string[] =>
    // Rounding must not break a word at the very size that holds it.
    words === '' ? [''] : wrapLines(words, maxLines, (line) => typeface.widthOf(line, size) <= width + 0.01);
  const unbroken = text
    .split(BETWEEN_WORDS)
    .reduce((size, word) => Math.min(size, sizeToHold(word)), largest);
  for (let size = unbroken >= smallest ? unbroken : largest; size > smallest; size *= SHRINK_STEP) {
    const lines = paragraphs.flatMap((paragraph) => wrap(paragraph, linesAt(size) + 1, size));
    if (lines.length <= linesAt(size)) return { size, lines };
  }
  return { size: smallest, lines: wrap(text, linesAt(smallest), smallest) };
}
