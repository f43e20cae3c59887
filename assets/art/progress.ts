import type { Drawing } from '../../src/engine/render/drawing.ts';
import { lighter, PALETTE, STEEL, type Colour } from './palette.ts';
import { drawing, type Pen } from './pen.ts';
import { box, oval, star } from './shapes.ts';

const PENCIL = lighter(PALETTE.faded, 0.45);
const MEDALS = [PALETTE.yellow, STEEL, PALETTE.brown];

export const TICK = drawing(44, 44, (pen) => {
  pen.shape(oval(0, 0, 18), PALETTE.green, { line: 2.8 });
  pen.line('M-9 0 L-3 7 L10 -8', { line: 4.4 });
});

/** The place for a medal that has yet to be won. */
export const EMPTY_MEDAL = drawing(54, 54, (pen) => {
  pen.shape(oval(0, 0, 20), `${PALETTE.white}90`, { line: 2, dash: [5, 5] });
  pen.write('?', 30);
});

export const slipArt = (width: number, height: number): Drawing =>
  drawing(width, height, (pen) =>
    pen.shape(box(-1, -1, width - 10, height - 14, 8), PALETTE.white, { shadow: true, line: 2.4 }),
  );

/** `share` is from 0 to 1. */
export function barArt(width: number, height: number, share: number, colour: Colour): Drawing {
  const [length, thickness] = [width - 6, height - 5];
  // The least progress still shows.
  const filled = share > 0 ? Math.max(8, length * share) : 0;
  return drawing(width, height, (pen) =>
    pen.shape(box(0, 0, length, thickness, thickness / 2), PALETTE.paper, {
      line: 2.2,
      markings() {
        if (filled === 0) return;
        pen.fill(
          `M${-width / 2} ${-height} h${filled + 8} l-10 ${2 * height} H${-width / 2} Z`,
          PALETTE[colour],
        );
        if (filled > 30) pen.shine(`M${10 - length / 2} ${-thickness / 6} h${filled - 24}`, 2.4);
      },
    }),
  );
}

/** A dot for each page, with the one on show inked in. */
export const dotsArt = (width: number, height: number, pages: number, shown: number): Drawing =>
  drawing(width, height, (pen) => {
    for (let page = 0; page < pages; page++)
      pen.fill(
        oval((page - (pages - 1) / 2) * 20, 0, page === shown ? 6 : 4),
        page === shown ? PALETTE.ink : PENCIL,
      );
  });

/** A pencilled tile, with a glimpse of `prize` behind a padlock and room for a caption. */
export function lockedArt(width: number, height: number, prize: Drawing): Drawing {
  const scale = Math.min((width - 18) / prize.width, (height - 58) / prize.height);
  return drawing(width, height, (pen) => {
    pen.at({ x: -1, y: -15, scale }, () => pen.paste(prize));
    pen.fill(box(-1, -1, width - 12, height - 13, 18), `${PALETTE.paper}b8`);
    pen.line(box(-1, -1, width - 12, height - 13, 18), { line: 2.2, ink: PENCIL, dash: [9, 7] });
    pen.at({ y: -8 }, () => padlock(pen));
  });
}

function padlock(pen: Pen): void {
  pen.line('M-8 -4 V-11 A8 8 0 0 1 8 -11 V-4', { line: 3.4, ink: PALETTE.faded });
  pen.shape(box(0, 6, 28, 22, 5), STEEL, { line: 2.4, ink: PALETTE.faded });
  pen.line('M0 3 V9', { line: 3.6, ink: PALETTE.faded });
}

/** A place in a table, from 1. The first three are medals once they are won. */
export const medalArt = (rank: number, isWon: boolean): Drawing =>
  drawing(44, 44, (pen) => {
    const metal = isWon ? MEDALS[rank - 1] : undefined;
    if (metal) pen.shape(oval(0, 0, 18), metal, { line: 2.6, shadow: true });
    else pen.line(oval(0, 0, 16), { line: 1.6, ink: PENCIL, dash: isWon ? undefined : [4, 5] });
    pen.write(`${rank}`, metal ? 28 : 23, metal ? PALETTE.ink : PALETTE.faded);
  });

interface Chart {
  /** Oldest first. */
  readonly scores: readonly number[];
  /** The most scores that it can be given. */
  readonly slots: number;
  readonly colour: Colour;
  readonly format: (score: number) => string;
}

/** So that a first run is a bar, not a wall. */
const MIN_SLOTS = 8;

/** A bar for each score, with the highest starred and the last in full colour. */
export const chartArt = (width: number, height: number, { scores, slots, colour, format }: Chart): Drawing =>
  drawing(width, height, (pen) => {
    const [left, right, top, floor] = [16 - width / 2, width / 2 - 18, 44 - height / 2, height / 2 - 24];
    const pitch = (right - left) / Math.min(slots, Math.max(MIN_SLOTS, scores.length));
    const highest = Math.max(...scores);
    const middleOf = (index: number): number => left + (index + 0.5) * pitch;
    pen.shape(box(-1, -1, width - 8, height - 10, 8), PALETTE.white, { shadow: true, line: 2.4 });
    if (scores.length === 0) return;

    for (const y of [top, (top + floor) / 2])
      pen.line(`M${left} ${y} H${right}`, { line: 1.3, ink: PENCIL, dash: [3, 7] });
    scores.forEach((score, index) => {
      const rise = Math.max(6, ((floor - top) * score) / Math.max(1, highest));
      const fill = index === scores.length - 1 ? PALETTE[colour] : lighter(PALETTE[colour], 0.5);
      pen.shape(box(middleOf(index), floor - rise / 2, pitch * 0.72, rise, 3), fill, {
        line: 1.9,
        shade: pitch / 5,
      });
    });
    pen.line(`M${left - 4} ${floor} H${right + 4}`);

    const peak = middleOf(scores.indexOf(highest));
    const words = format(highest);
    const toward = peak > 0 ? -1 : 1;
    pen.at({ x: peak, y: top - 17 }, () => {
      pen.shape(star(12), PALETTE.yellow, { line: 2 });
      pen.at({ x: toward * (18 + words.length * 5.2) }, () => pen.write(words, 24));
    });
  });
