// The calendar's stickers, and a run's row of squares.
import type { Drawing } from '../../../src/engine/render/drawing.ts';
import type { Medal } from '../../../src/entities/daily/medals.ts';
import type { StageGrade } from '../../../src/entities/daily/stages.ts';
import { lighter, PALETTE, type Colour } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { box, cross, scatter, star } from '../shapes.ts';
import { MEDAL_COLOURS, MEDAL_SHAPES } from './badges.ts';

const PENCIL = lighter(PALETTE.faded, 0.5);

export const GRADE_COLOURS: Readonly<Record<StageGrade, Colour>> = {
  clean: 'green',
  hurt: 'yellow',
  battered: 'orange',
  ended: 'red',
  ahead: 'white',
};

const GRADE_SIGNS: Readonly<Partial<Record<StageGrade, string>>> = {
  clean: 'M-9 0 L-3 7 L9 -8',
  hurt: 'M-7 0 H7',
  battered: 'M-7 -4 H7 M-7 5 H7',
  ended: cross(0, 0, 8),
};

export const squaresArt = (grades: readonly StageGrade[]): Drawing =>
  drawing(48 * grades.length, 50, (pen) =>
    grades.forEach((grade, index) =>
      pen.at({ x: 48 * (index - (grades.length - 1) / 2), turn: 8 * scatter(index) - 4 }, () => {
        const ink = grade === 'ahead' ? PENCIL : PALETTE.ink;
        pen.shape(box(0, 0, 38, 38, 6), PALETTE[GRADE_COLOURS[grade]], { line: 2.6, ink });
        const sign = GRADE_SIGNS[grade];
        if (sign) pen.line(sign, { line: 3.6 });
      }),
    ),
  );

function paintFirstTry(pen: Pen, word: string): void {
  pen.shape(box(0, 0, 30, 19, 6), PALETTE.red, { line: 1.8 });
  pen.write(word, 17, PALETTE.white, 0.6, 27);
}

export const firstTryArt = (word: string): Drawing =>
  drawing(44, 44, (pen) => pen.at({ turn: 12, scale: 1.2 }, () => paintFirstTry(pen, word)));

export interface DayLook {
  /** Written at the top: a date, or a weekday. */
  readonly caption: string;
  readonly isToday: boolean;
  /** The twist. On a day with no medal it is only pencilled in. */
  readonly picture?: Drawing;
  /** 'none' is a day that was played. 'old' is one from before the Daily had medals. */
  readonly medal?: Medal | 'old';
  /** The word on the mark of a first try. */
  readonly mark?: string;
  /** Written at the foot. */
  readonly note?: string;
  /** Any number: stickers are never stuck on straight. */
  readonly slant: number;
}

export const DAY_SIZE = { width: 74, height: 92 };

export const dayArt = ({ caption, isToday, picture, medal, mark, note, slant }: DayLook): Drawing =>
  drawing(DAY_SIZE.width, DAY_SIZE.height, (pen) => {
    const paper = isToday ? lighter(PALETTE.blue, 0.6) : PALETTE.white;
    pen.shape(box(0, 0, 69, 86, 7), paper, isToday ? { line: 3 } : { line: 1.4, ink: PENCIL });
    pen.at({ y: note ? -3 : 8, turn: medal ? 24 * scatter(slant) - 12 : 0, scale: 0.94 }, () => {
      if (medal === 'old') pen.shape(star(22), PALETTE.blue, { line: 2.2, shadow: true });
      else if (medal === 'none') pen.shape(box(0, 0, 46, 46, 9), PALETTE.paper, { line: 2, shadow: true });
      else if (medal) pen.shape(MEDAL_SHAPES[medal], MEDAL_COLOURS[medal], { line: 2.2, shadow: true });
      if (picture)
        pen.at({ scale: medal ? 0.42 : 0.52, alpha: medal || isToday ? 1 : 0.35 }, () => pen.paste(picture));
    });
    pen.at({ x: Number(caption) ? -23 : 0, y: -32 }, () => pen.write(caption, 19));
    if (note) pen.at({ y: 32 }, () => pen.write(note, 18, PALETTE.ink, 0, 62));
    if (mark) pen.at({ x: 19, y: note ? -28 : 30, turn: 12 }, () => paintFirstTry(pen, mark));
  });

/** A target that is yet to be met. */
export const pencilled = (picture: Drawing): Drawing =>
  drawing(picture.width, picture.height, (pen) => pen.at({ alpha: 0.45 }, () => pen.paste(picture)));

export const FLAME = drawing(56, 64, (pen) => {
  pen.shape(
    'M2 -28 C6 -14 22 -8 21 9 C20 33 -21 33 -21 9 Q-21 -3 -13 -11 Q-11 -4 -7 -3 Q-8 -18 2 -28 Z',
    PALETTE.orange,
    { shade: 4 },
  );
  pen.fill('M1 0 C4 7 10 9 10 15 C9 27 -10 27 -10 15 Q-9 7 1 0 Z', PALETTE.yellow);
});
