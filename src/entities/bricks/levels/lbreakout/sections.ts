// Cuts an LBreakout2 file at its "Level:" lines, so that a fault in one level cannot reach the next.

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** "Level:", the author, the name and "Bricks:". */
export const HEADER_LINES = 4;

/** Two carriage returns are what a second conversion to CRLF leaves. */
const LINE_END = /\r{0,2}\n|\r/;

export const isKeyword = (line: Line | undefined, keyword: 'level:' | 'bricks:' | 'bonus:'): boolean =>
  line?.text.trim().toLowerCase() === keyword;

/** Files that were joined end to end have a version line in the middle. */
export const holdsNothing = ({ text }: Line): boolean => /^(version:|$)/i.test(text.trim());

/** The lines before the first level, and then each level's lines. */
export function splitSections(text: string): { preface: Line[]; sections: Line[][] } {
  const lines = text.split(LINE_END).map((line, index) => ({ number: index + 1, text: line }));
  if (lines.at(-1)?.text === '') lines.pop();

  const starts: number[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!isKeyword(lines[at], 'level:')) continue;
    starts.push(at);
    // In a whole header, the author and the name may be any text, "Level:" too.
    if (isKeyword(lines[at + HEADER_LINES - 1], 'bricks:')) at += HEADER_LINES - 1;
  }
  return {
    preface: lines.slice(0, starts[0]),
    sections: starts.map((start, index) => lines.slice(start, starts[index + 1])),
  };
}
