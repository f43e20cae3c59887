const MARKS: Readonly<Record<string, string>> = {
  '’': "'",
  '‘': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
  '…': '...',
  ß: 'ss',
  ø: 'o',
  Ø: 'O',
};

/** The nearest that the sprite font can write: accents are left off, and typographic marks made plain. */
export const plainLetters = (text: string): string =>
  text
    .replace(/[^ -~]/g, (character) => MARKS[character] ?? character)
    .normalize('NFD')
    .replace(/\p{M}/gu, '');

/** `text` on at most `maxLines` lines that each `fit`. What is left over becomes an ellipsis. */
export function wrapLines(text: string, maxLines: number, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let rest = text.trim().replace(/\s+/g, ' ');
  while (rest !== '' && lines.length < maxLines) {
    const ending = lines.length === maxLines - 1 ? '...' : '';
    let end = 1;
    while (end < rest.length && fits(rest.slice(0, end + 1))) end++;
    if (end === rest.length) return [...lines, rest];
    while (end > 1 && !fits(rest.slice(0, end) + ending)) end--;
    const space = rest.lastIndexOf(' ', end);
    if (space > 0) end = space;
    lines.push(rest.slice(0, end) + ending);
    rest = rest.slice(end).trimStart();
  }
  return lines;
}
