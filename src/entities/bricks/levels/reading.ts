// What the readers of both formats share: their result, and how they collect what is wrong.
import { Refusal, type Problem } from '../../../engine/sim/problem.ts';
import type { Level } from './level.ts';
import { MAX_WARNINGS } from './limits.ts';
import { problem } from './problem.ts';

export interface LevelSet<Warning = Problem> {
  readonly levels: Level[];
  /** Each starts with its line number. */
  readonly warnings: Warning[];
  readonly name?: string;
}

/** A fault that drops one level but not the file. `Place` locates it: a line number or a JSON path. */
export class LevelFault<Place> extends Refusal {
  readonly place: Place;

  constructor(place: Place, cause: Problem) {
    super(cause);
    this.place = place;
  }
}

/** What decoding leaves in the place of bytes that are not UTF-8. */
export const LOST_LETTER = '\uFFFD';

const QUOTED_LENGTH = 30;
const UNSEEN = /[\p{C}\p{Z}]/gu;

export const atLine = (line: number, cause: Problem): Problem => problem('at-line', { line, cause });

/** Quotes a file's text for a message: cut short, with invisible characters as code points. */
export function quote(text: string): string {
  const shown = text.slice(0, QUOTED_LENGTH).replace(UNSEEN, (unseen) => {
    const code = (unseen.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return unseen === ' ' ? unseen : `<U+${code.padStart(4, '0')}>`;
  });
  return `"${shown}${text.length > QUOTED_LENGTH ? '…' : ''}"`;
}

/** Gathers a file's levels and warnings. */
export class Reading<Place> {
  private readonly levels: Level[] = [];
  private readonly warnings: Problem[] = [];
  private readonly lineOf: (place: Place) => number;
  private unlisted = 0;
  private firstFault?: Problem;

  constructor(lineOf: (place: Place) => number) {
    this.lineOf = lineOf;
  }

  warn(place: Place, cause: Problem): void {
    if (this.warnings.length < MAX_WARNINGS) this.warnings.push(atLine(this.lineOf(place), cause));
    else this.unlisted++;
  }

  /** An error that ends the reading of the whole file. */
  refusal(place: Place, cause: Problem): Refusal {
    return new Refusal(atLine(this.lineOf(place), cause));
  }

  /** Keeps the level that `read` gives, or warns of its fault. `number` counts from 1. */
  addLevel(number: number, read: () => Level): void {
    try {
      this.levels.push(read());
    } catch (error) {
      if (!(error instanceof LevelFault)) throw error;
      const { place, problem: cause } = error as LevelFault<Place>;
      this.firstFault ??= atLine(this.lineOf(place), cause);
      this.warn(place, problem('left-out', { cause, number }));
    }
  }

  /** Throws if no level could be read. */
  finish(): LevelSet {
    if (this.levels.length === 0) throw new Refusal(this.firstFault ?? problem('file.no-levels'));
    const rest = this.unlisted > 0 ? [problem('more-warnings', { count: this.unlisted })] : [];
    return { levels: this.levels, warnings: [...this.warnings, ...rest] };
  }
}
