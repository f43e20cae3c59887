/** In the letters that the sprite font has. */
const ELLIPSIS = '...';

/** Where a line may end: at a space, or beside a Chinese or Japanese letter, unless that strands punctuation. */
const BREAKS =
  /(?= )|(?<![ (“「『（《])(?:(?<=[\u3000-\u9fff\uff01-\uff1f])|(?=[\u3000-\u9fff]))(?![\p{Pe}\p{Pf}\p{Po}\p{Lm}\p{M}ゃゅょっァィゥェォャュョッ])/gu;

type Fits = (line: string) => boolean;

/** `text` on at most `maxLines` lines that each `fit`. What is left over becomes an ellipsis. */
export function wrapLines(text: string, maxLines: number, fits: Fits): string[] {
  const lines: string[] = [];
  let rest = text.trim().replace(/[^\S\xa0\u202f]+/g, ' ');
  while (rest !== '' && lines.length < maxLines) {
    const room = longestStart(rest, fits);
    if (room === rest.length) return [...lines, rest];
    const ending = lines.length === maxLines - 1 ? ELLIPSIS : '';
    const most = ending ? longestStart(rest, (start) => fits(start + ending)) : room;
    const end = lastBreak(rest, most) || betweenLetters(rest, most);
    lines.push(rest.slice(0, end) + ending);
    rest = rest.slice(end).trimStart();
  }
  return lines;
}

/** The last place up to `most` where a line may end, or 0. */
const lastBreak = (text: string, most: number): number =>
  [...text.slice(0, most + 1).matchAll(BREAKS)].findLast(({ index }) => index <= most)?.index ?? 0;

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
