import { lighter, PALETTE } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { cross, oval, star } from '../shapes.ts';

const PENCIL = { line: 1.7, ink: PALETTE.faded };
const DOTTED = { ...PENCIL, dash: [4, 6] };

/** Uncoloured and faint, so that a doodle is never taken for something in play. */
const doodle = (width: number, height: number, draw: (pen: Pen) => void) =>
  drawing(width, height, (pen) => pen.at({ alpha: 0.3 }, () => draw(pen)));

const paperPlane = doodle(130, 84, (pen) => {
  pen.line('M60 -37 L-8 -20 L12 -9 L16 12 L27 -1 L42 7 Z M12 -9 L60 -37 L21 -4 L16 12 M21 -4 L27 -1', PENCIL);
  pen.line('M6 10 C-6 30 -40 32 -38 12 C-36 -2 -16 6 -24 22 C-30 34 -48 38 -61 34', DOTTED);
});

const sunAndCloud = doodle(116, 88, (pen) => {
  pen.line(
    'M-36 28 C-58 28 -56 0 -38 2 C-40 -20 -10 -26 -2 -8 C10 -16 26 -8 24 5 C44 2 46 28 26 28 Z',
    PENCIL,
  );
  pen.line(
    'M8 -12 C10 -34 44 -28 39 -7 Q38 0 33 4 M10 -29 L6 -36 M25 -32 L26 -41 M39 -26 L46 -33 M45 -12 H54',
    PENCIL,
  );
  pen.line('M-24 9 q4 5 8 0 M-4 9 q4 5 8 0 M-13 18 q3 3 6 0 M-26 34 l-2 6 M-6 34 l-2 6 M14 34 l-2 6', PENCIL);
});

const stars = doodle(96, 88, (pen) => {
  pen.at({ x: -18, y: 12, turn: -10 }, () => pen.line('M0 -26 L16 22 L-25 -8 H25 L-16 22 Z', PENCIL));
  pen.at({ x: 24, y: -24, turn: 14 }, () => pen.line(star(15), PENCIL));
  pen.line('M30 16 v16 M22 24 h16 M-30 -36 v10 M-35 -31 h10', PENCIL);
});

const noughtsAndCrosses = doodle(96, 96, (pen) => {
  pen.line('M-13 -41 L-15 41 M14 -42 L13 40 M-41 -13 L41 -15 M-40 14 L42 13', PENCIL);
  pen.line(`${cross(-28, -28, 7)} ${cross(0, 0, 7)} ${cross(28, 28, 7)} ${cross(-28, 28, 7)}`, PENCIL);
  pen.line(`${oval(28, -28, 8)} ${oval(-28, 0, 8)} ${oval(0, 28, 8)} M-42 -39 L42 40`, PENCIL);
});

const sum = doodle(84, 106, (pen) => {
  pen.at({ x: 8, y: -36 }, () => pen.write('128', 30, PENCIL.ink));
  pen.at({ x: 3, y: -9 }, () => pen.write('+ 47', 30, PENCIL.ink));
  pen.at({ x: 8, y: 26 }, () => pen.write('175', 30, PENCIL.ink));
  pen.line('M-28 8 L32 6 M-16 42 L32 41 M-14 46 L30 46', PENCIL);
});

const planet = doodle(120, 80, (pen) => {
  pen.at({ turn: -16 }, () => {
    pen.line('M-27 4 C-30 -36 30 -36 27 4 M-24 13 C-14 32 14 32 24 13', PENCIL);
    pen.line(
      'M-26 -8 C-80 4 -40 14 0 14 C40 14 80 4 26 -8 M-27 -2 C-50 4 -24 8 0 8 C24 8 50 4 27 -2',
      PENCIL,
    );
    pen.line(`${oval(-8, -12, 4)} ${oval(10, -5, 2.5)}`, PENCIL);
  });
  pen.line('M-44 -32 v10 M-49 -27 h10 M44 22 v8 M40 26 h8', PENCIL);
});

const cat = doodle(96, 100, (pen) => {
  pen.line('M-30 -22 L-31 -45 L-16 -35 Q-7 -38 2 -35 L16 -45 L16 -22 C20 4 -34 4 -30 -22 Z', PENCIL);
  pen.line('M-22 -5 C-36 14 -36 44 -18 44 H8 C24 42 22 12 8 -5 M-13 24 V44 M-1 24 V44', PENCIL);
  pen.line('M17 38 C44 40 28 10 40 4 C48 4 42 14 42 24 C42 42 26 46 8 44', PENCIL);
  pen.line('M-21 -22 q4 -5 8 0 M-2 -22 q4 -5 8 0 M-13 -14 q3 5 6 -1 q3 6 6 1', PENCIL);
  pen.line('M-25 -16 L-42 -19 M-25 -12 L-41 -8 M11 -16 L28 -19 M11 -12 L27 -8', PENCIL);
});

const coffeeRing = doodle(124, 124, (pen) => {
  const ink = lighter(PALETTE.brown, 0.25);
  pen.line('M34 -37 A50 50 0 1 0 49 -10', { line: 4.5, ink });
  pen.line('M-40 36 A52 52 0 0 0 52 14 M-42 -14 A45 45 0 0 1 6 -44', { line: 1.8, ink });
  pen.fill(`${oval(49, -27, 3.5)} ${oval(50, 46, 5, 4)} ${oval(40, 55, 2)}`, ink);
});

export const DOODLE_ART = {
  'doodle-0': paperPlane,
  'doodle-1': sunAndCloud,
  'doodle-2': stars,
  'doodle-3': noughtsAndCrosses,
  'doodle-4': sum,
  'doodle-5': planet,
  'doodle-6': cat,
  'doodle-7': coffeeRing,
};
