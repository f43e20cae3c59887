// The inventor's drawings behind the play, in white line.
import { PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { box, oval } from '../../shapes.ts';
import { cog } from './machines.ts';

const BOLD = { line: 1.6, ink: PALETTE.white };
const FINE = { ...BOLD, line: 0.9 };
const HIDDEN = { ...FINE, dash: [5, 4] };

/** A dimension line, with an arrow at each end. */
function paintMeasure(pen: Pen, y: number, reach: number): void {
  pen.mirrored(() => pen.line(`M0 ${y} H${reach} m-6 -3 l6 3 l-6 3 m6 -9 v12`, FINE));
}

/** The hopper itself, as a patent. */
const patent = drawing(140, 150, (pen) => {
  pen.line('M0 -62 C14 -34 40 -18 40 10 C40 52 -40 52 -40 10 C-40 -18 -14 -34 0 -62 Z', BOLD);
  pen.line(`${oval(-12, 0, 9)} ${oval(12, 0, 9)} M-37 24 Q0 40 37 24`, BOLD);
  pen.mirrored(() => pen.line('M16 41 l-7 3 l14 3 l-14 3 l14 3 M8 56 h20', FINE));
  pen.line(`M0 -72 V58 M-56 10 H56 ${oval(0, 10, 50)}`, HIDDEN);
  pen.line(`M14 -4 L46 -48 H66 ${oval(-10, 1, 3)} ${oval(14, 1, 3)}`, FINE);
  paintMeasure(pen, 67, 40);
});

const airship = drawing(170, 116, (pen) => {
  pen.line(
    `${oval(4, -18, 70, 30)} M-52 -35 L-78 -46 L-68 -18 L-78 10 L-52 -1 M-18 24 H30 L22 38 H-12 Z`,
    BOLD,
  );
  pen.line(`${oval(4, -18, 70, 14)} ${oval(4, -18, 36, 30)} M-14 24 L-24 10 M26 24 L34 9 M-16 31 H-30`, FINE);
  pen.line(`${oval(-31, 24, 3, 7)} ${oval(-31, 38, 3, 7)}`, FINE);
  pen.line('M-82 -18 H82 M4 -54 V44', HIDDEN);
  paintMeasure(pen, 50, 76);
});

const clockwork = drawing(150, 124, (pen) => {
  pen.at({ x: -26, y: 12 }, () => pen.line(`${cog(45, 11, 8)} ${oval(0, 0, 26)} ${oval(0, 0, 6)}`, BOLD));
  pen.at({ x: 38, y: -20, turn: 12 }, () => pen.line(`${cog(32, 8, 8)} ${box(0, 0, 12, 12, 1)}`, BOLD));
  pen.line('M-72 35 L70 -36 M-26 -42 V60', HIDDEN);
  pen.line('M30 42 Q56 40 64 16 m-7 4 l7 -4 l2 8', FINE);
});

const trussBridge = drawing(170, 90, (pen) => {
  pen.line('M-80 10 H80 M-70 10 Q0 -76 70 10 M-74 10 v16 h12 v-16 M74 10 v16 h-12 v-16', BOLD);
  pen.mirrored(() => pen.line('M0 -33 V10 L22 -29 V10 L44 -16 V10', FINE));
  paintMeasure(pen, 37, 68);
});

/** One storey of the scaffold at the page's edge. */
const scaffold = drawing(44, 84, (pen) => {
  pen.line('M-16 -44 V44 M12 -44 V44 M-22 0 H18', { ...BOLD, line: 2.4 });
  pen.line(`M-16 -40 L12 0 L-16 40 M12 -40 L-16 0 L12 40 ${oval(12, 0, 4)}`, { ...FINE, line: 1.3 });
});

const pipework = drawing(110, 130, (pen) => {
  pen.line(
    'M-58 -20 H0 Q26 -20 26 6 V18 Q26 56 -12 56 H-58 M-58 -4 H-2 Q10 -4 10 8 V18 Q10 40 -12 40 H-58',
    BOLD,
  );
  pen.line(
    `${box(18, 13, 26, 7, 1)} ${box(-34, 48, 7, 26, 1)} M-20 -20 v-8 M-12 -20 v-8 ${oval(-16, -44, 16)}`,
    BOLD,
  );
  pen.line(`M-16 -44 l8 -8 M-27 -44 h3 M-16 -56 v3 M26 28 h14 ${oval(42, 28, 3, 13)}`, FINE);
});

export const BLUEPRINT_PLANS = {
  patent,
  airship,
  clockwork,
  'truss-bridge': trussBridge,
  scaffold: { ...scaffold, bleeds: true },
  pipework: { ...pipework, bleeds: true },
};
