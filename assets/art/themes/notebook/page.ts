// What lies on the notebook's page, behind the play.
import type { Drawing } from '../../../../src/engine/render/drawing.ts';
import { lighter, mix, PALETTE, STEEL } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { box, oval, polygon, scatter, type Point } from '../../shapes.ts';

const { blue, brown, faded, paper, pink, white, yellow } = PALETTE;
/** Washed out, so that none of it is taken for something in play. */
const pale = (colour: string): string => mix(colour, paper, 0.58);
const SOFT = { line: 2, ink: pale(faded) };

/** Joined-up writing that says nothing. */
function paintScrawl(pen: Pen, x: number, y: number, letters: number): void {
  const strokes = Array.from({ length: letters }, (_, index) => {
    const chance = scatter(index + y);
    if (chance > 0.86) return 'm9 0';
    const height = chance > 0.6 ? 19 : 9;
    return `c12 ${-height} -3 ${-height * 1.3} 4 -2 q2 4 6 2`;
  });
  pen.line(`M${x} ${y} ${strokes.join(' ')}`, { ...SOFT, line: 1.5 });
}

const pencil = drawing(150, 120, (pen) =>
  pen.at({ x: -10, y: 4, turn: -28 }, () => {
    pen.shape('M-110 -15 H42 V15 H-110 Z', pale(yellow), SOFT);
    pen.shape('M42 -15 L86 0 L42 15 Q36 10 42 5 Q36 0 42 -5 Q36 -10 42 -15 Z', pale(brown), SOFT);
    pen.fill('M73 -4.5 L86 0 L73 4.5 Z', SOFT.ink);
    pen.line('M-110 -5 H40 M-110 5 H40', { ...SOFT, line: 1.3 });
  }),
);

const clip = drawing(110, 70, (pen) =>
  pen.at({ x: -14, turn: 12 }, () => {
    const wire = 'M-10 6 H38 C54 6 54 -9 38 -9 H-60 M-60 17 H42 C72 17 72 -19 42 -19 H-60';
    pen.line(wire, { ...SOFT, line: 6 });
    pen.line(wire, { line: 2.6, ink: lighter(STEEL, 0.5) });
  }),
);

const note = (colour: string) =>
  drawing(124, 150, (pen) =>
    pen.at({ x: -14, y: 4, turn: -7 }, () => {
      pen.shape('M-70 -58 H64 V36 L42 60 H-70 Z', pale(colour), SOFT);
      pen.shape('M64 36 L44 39 L42 60 Z', pale(white), SOFT);
      for (const y of [-26, 2, 30]) paintScrawl(pen, -50, y, y > 10 ? 7 : 10);
      pen.fill(box(6, -58, 56, 20, 1), `${blue}38`);
    }),
  );

const jotting = drawing(210, 96, (pen) => {
  pen.fill(box(10, -4, 130, 20, 5), `${yellow}50`);
  for (const y of [-26, 4, 34]) paintScrawl(pen, -98, y, y > 10 ? 11 : 19);
});

/** One turn of the spiral binding. */
const binding = drawing(46, 40, (pen) => {
  pen.shape(oval(9, 3, 8), mix(brown, paper, 0.5), SOFT);
  const wire = 'M9 3 C4 -14 -20 -12 -28 -4';
  pen.line(wire, { ...SOFT, line: 7 });
  pen.line(wire, { line: 3.4, ink: white });
});

/** The upper edge of what has been rubbed out. It is white below, to meet a plain sheet. */
const rubbed = drawing(540, 64, (pen) => {
  const strokes = Array.from({ length: 24 }, (_, index): Point => [
    index * 26 - 300 + (index % 2) * 22,
    (index % 2 ? -20 : 8) + scatter(index) * 12,
  ]);
  pen.line(`M${strokes.join(' L')}`, { line: 15, ink: `${faded}30` });
  pen.shape(polygon([[-320, 60], ...strokes, [320, 60]]), white, { line: 7, ink: white });
});

/** It runs off the side of the page. */
const bleeding = (art: Drawing): Drawing => ({ ...art, bleeds: true });

export const NOTEBOOK_PAGE = {
  pencil: bleeding(pencil),
  clip: bleeding(clip),
  'note-yellow': bleeding(note(yellow)),
  'note-pink': bleeding(note(pink)),
  jotting,
  binding: bleeding(binding),
  rubbed: bleeding(rubbed),
  shaving: drawing(20, 12, (pen) => pen.shape('M-7 2 Q0 -7 7 0 Q1 0 -4 4 Z', pink, { line: 1.2 })),
};
