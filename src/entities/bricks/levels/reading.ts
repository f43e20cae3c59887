// What the readers of both formats share: their result, and how they word and collect what is wrong.
import type { Level } from './level.ts';
import { MAX_WARNINGS } from './limits.ts';

export interface LevelSet {
  readonly levels: Level[];
  /** Each starts with its line number. */
  readonly warnings: string[];
  readonly name?: string;
}

/** Costs one level, but not the file. `Place` is however its format points into the text. */
export class LevelFault<Place> extends Error {
  readonly place: Place;

  constructor(place: Place, message: string) {
    super(message);
    this.place = place;
  }
}

export const NOT_UTF8 = 'This text was not saved as UTF-8, so some of its letters are lost.';
/** What decoding leaves in the place of bytes that are not UTF-8. */
export const LOST_LETTER = '\uFFFD';

const QUOTED_LENGTH = 30;
const UNSEEN = /[\p{C}\p{Z}]/gu;

export const atLine = (line: number, message: string): string => `Line ${line}: ${message}`;

/** A file's own text for a message: short, and with what cannot be seen spelled out. */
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
  private readonly warnings: string[] = [];
  private readonly lineOf: (place: Place) => number;
  private unlisted = 0;
  private firstFault?: string;

  constructor(lineOf: (place: Place) => number) {
    this.lineOf = lineOf;
  }

  warn(place: Place, message: string): void {
    if (this.warnings.length < MAX_WARNINGS) this.warnings.push(atLine(this.lineOf(place), message));
    else this.unlisted++;
  }

  /** An error that ends the reading of the whole file. */
  refusal(place: Place, message: string): Error {
    return new Error(atLine(this.lineOf(place), message));
  }

  /** Keeps the level that `read` gives, or warns of its fault. `number` counts from 1. */
  addLevel(number: number, read: () => Level): void {
    try {
      this.levels.push(read());
    } catch (error) {
      if (!(error instanceof LevelFault)) throw error;
      const { place, message } = error as LevelFault<Place>;
      this.firstFault ??= atLine(this.lineOf(place), message);
      this.warn(place, `${message} Level ${number} is left out.`);
    }
  }

  /** Throws if no level could be read. */
  finish(): LevelSet {
    if (this.levels.length === 0) throw new Error(this.firstFault ?? 'The file holds no levels.');
    const rest = this.unlisted > 0 ? [`More warnings are not listed: ${this.unlisted}.`] : [];
    return { levels: this.levels, warnings: [...this.warnings, ...rest] };
  }
}
