/** In the letters that the sprite font has. */
const ELLIPSIS = '...';

type Fits = (line: string) => boolean;

/** `text` on at most `maxLines` lines that each `fit`. What is left over becomes an ellipsis. */
export function wrapLines(text: string, maxLines: number, fits: Fits): string[] {
  const lines: string[] = [];
  let rest = text.trim().replace(/\s+/g, ' ');
  while (rest !== '' && lines.length < maxLines) {
    const room = longestStart(rest, fits);
    if (room === rest.length) return [...lines, rest];
    const ending = lines.length === maxLines - 1 ? ELLIPSIS : '';
    const most = ending ? longestStart(rest, (start) => fits(start + ending)) : room;
    const space = rest.lastIndexOf(' ', most);
    const end = space > 0 ? space : betweenLetters(rest, most);
    lines.push(rest.slice(0, end) + ending);
    rest = rest.slice(end).trimStart();
  }
  return lines;
}

/** How much of `text` fits. It doubles and then halves, so the cost follows the line's length and not the text's. */
function longestStart(text: string, fits: Fits): number {
  let [fitting, tooLong] = [0, 64];
  for (; fits(text.slice(0, tooLong)); [fitting, tooLong] = [tooLong, tooLong * 2]) {
    if (tooLong >= text.length) return text.length;
  }
  while (tooLong - fitting > 1) {
    const middle = (fitting + tooLong) >> 1;
    if (fits(text.slice(0, middle))) fitting = middle;
    else tooLong = middle;
  }
  return fitting;
}

/** The last place up to `most` that splits no letter from its marks and no emoji, but after at least one. */
function betweenLetters(text: string, most: number): number {
  const start = text.slice(0, most + 2);
  // Firefox before 125 has no segmenter, and keeps only code points whole.
  const letters =
    'Segmenter' in Intl ? Array.from(new Intl.Segmenter().segment(start), ({ segment }) => segment) : start;
  let end = 0;
  for (const { length } of letters) {
    if (end > 0 && end + length > most) break;
    end += length;
  }
  return end;
}
