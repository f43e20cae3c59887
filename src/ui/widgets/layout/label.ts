import { clamp } from '../../../engine/sim/scalar.ts';
import { wrapLines } from '../../text/wrap-lines.ts';
import type { Label } from '../menu/menu.ts';
import type { Block, Ruler } from './blocks.ts';
import { span } from './span.ts';

/** From one line to the next, as a share of the font size. */
export const LINE_PITCH = 1.15;
/** In page pixels. A word that would have to be smaller is broken. */
export const MIN_SIZE = 15;
/** Zoom changes larger text by no more pixels than text of this size. */
const READING_SIZE = 30;
/** Larger text comes down to this size before it wraps. */
const WRAPPING_SIZE = 34;
/** The share of that size down to which a line shrinks rather than wrap. */
const SQUEEZE = 0.85;
/** A phrase up to this wide asks for one line, and no word asks for more than `LONGEST_WORD`. */
const SHORT_PHRASE = 110;
const LONGEST_WORD = 260;
/** Spaces, and the scripts that are written without them. Katakana spell whole words. */
const BETWEEN_WORDS = /[ \n\u0e00-\u109f\u1780-\u17ff\u2e80-\u309f\u30fb\u3100-\u9fff\uff01-\uff1f]/;
/** Of a page pixel, so that rounding breaks no line at the very size that holds it. */
const SLACK = 0.01;

export type LabelStyle = Pick<Label, 'colour' | 'align'>;

/** Words at `size`, which wrap to the width that they get. Those that are not centred fill their row. */
export const label =
  (text: string, size: number, style?: LabelStyle): Block =>
  ({ zoom, widthOf }) => {
    const zoomed = (usual: number): number =>
      Math.max(MIN_SIZE, usual + (zoom - 1) * Math.min(usual, READING_SIZE));
    const [full, wrapping] = [zoomed(size), zoomed(Math.min(size, WRAPPING_SIZE))];
    const paragraphs = text ? text.split('\n') : [];
    const widest = (parts: string[]): number => Math.max(0, ...parts.map(widthOf));
    const [line, word] = [widest(paragraphs), widest(text.split(BETWEEN_WORDS))];

    const setIn = (width: number): Pick<Label, 'size' | 'lines'> => {
      const unwrapped = line * full <= width ? full : width / line;
      if (unwrapped >= Math.max(MIN_SIZE, wrapping * SQUEEZE)) return { size: unwrapped, lines: paragraphs };
      const size = clamp(width / word || 0, MIN_SIZE, wrapping);
      return {
        size,
        lines: paragraphs.flatMap((words) => evenLines(words, (width + SLACK) / size, word, widthOf)),
      };
    };
    const settings = new Map<number, ReturnType<typeof setIn>>();
    const settingAt = (width: number): ReturnType<typeof setIn> => {
      const setting = settings.get(width) ?? setIn(width);
      settings.set(width, setting);
      return setting;
    };

    const usual = Math.min(LONGEST_WORD, Math.max(word * wrapping, Math.min(line * wrapping, SHORT_PHRASE)));
    const least = Math.min(LONGEST_WORD / 2, Math.max(word, Math.min(line, 1)) * MIN_SIZE);
    return {
      width: span(least, Math.max(least, usual), Math.max(least, line * full), style?.align !== undefined),
      heightAt(width) {
        const { size, lines } = settingAt(width);
        return span(lines.length * size * LINE_PITCH);
      },
      place: (place) => (text ? [{ kind: 'label', place, text, ...style, ...settingAt(place.width) }] : []),
    };
  };

/** As few lines as `room` allows, of about one length. Widths are at size 1. */
function evenLines(text: string, room: number, longestWord: number, widthOf: Ruler['widthOf']): string[] {
  const wrap = (width: number): string[] => wrapLines(text, Infinity, (line) => widthOf(line) <= width);
  const lines = wrap(room);
  if (lines.length < 2) return [lines[0] ?? ''];
  const even = wrap(Math.min(room, widthOf(text) / lines.length + Math.max(2, longestWord) / 2 + SLACK));
  return even.length === lines.length && even.join(' ') === lines.join(' ') ? even : lines;
}
