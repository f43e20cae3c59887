export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** `code` with each stretch replaced by its text. An edit that begins inside an earlier one is passed over. */
export function splice(code: string, edits: readonly Edit[]): string {
  let [result, from] = ['', 0];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    if (start < from) continue;
    result += code.slice(from, start) + text;
    from = end;
  }
  return result + code.slice(from);
}
