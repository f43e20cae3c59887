import { mix, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { box, oval } from '../../shapes.ts';

const { brown, red, white, yellow } = PALETTE;
const PAGE = '#d3d9f2';
/** Washed out, so that none of it is taken for something in play. */
const pale = (colour: string): string => mix(colour, PAGE, 0.55);
const SOFT = { line: 1.3, ink: '#9aa4d2' };
const SNOW = mix(white, PAGE, 0.25);

function paintPine(pen: Pen, x: number, y: number, scale: number): void {
  pen.at({ x, y, scale }, () => {
    pen.shape(box(0, -4, 8, 12, 0), pale(brown), SOFT);
    for (const tier of [0, 1, 2]) {
      pen.at({ y: -8 - tier * 22, scale: 1 - tier * 0.22 }, () =>
        pen.shape('M0 -44 L32 0 Q0 7 -32 0 Z', pale('#2f9c88'), {
          ...SOFT,
          markings: () =>
            pen.fill('M-30 -50 H30 V-12 q-8 6 -15 -3 q-8 9 -15 0 q-8 9 -15 0 q-8 8 -15 3 Z', SNOW),
        }),
      );
    }
  });
}

/** A snowy ledge that juts in from the left. */
function paintLedge(pen: Pen): void {
  pen.shape('M-72 30 L40 40 L10 52 L-8 50 L-36 70 L-72 78 Z', pale('#8f98cc'), SOFT);
  pen.shape('M-72 18 Q-10 16 52 38 Q30 46 10 41 Q-30 50 -72 42 Z', SNOW, SOFT);
}

const pines = drawing(130, 160, (pen) => {
  paintLedge(pen);
  paintPine(pen, -36, 28, 1.15);
  paintPine(pen, 10, 34, 0.7);
});

const cabin = drawing(130, 160, (pen) => {
  paintLedge(pen);
  pen.line('M-6 -34 c-10 -10 10 -14 2 -24 s8 -12 8 -16', { line: 3, ink: SNOW });
  pen.shape(box(-7, -20, 9, 22, 0), pale(brown), SOFT);
  pen.shape('M-52 30 V-4 L-26 -26 L0 -4 V32 Z', pale(red), SOFT);
  pen.shape('M-60 0 L-26 -34 L8 0 Q4 5 -2 1 L-26 -21 L-50 1 Q-56 5 -60 0 Z', SNOW, SOFT);
  pen.shape(box(-26, 10, 18, 17, 1), mix(yellow, white, 0.4), SOFT);
  pen.line('M-26 2 V18 M-35 10 H-17', SOFT);
  paintPine(pen, 22, 36, 0.45);
});

/** Its foot is lost in mist. */
const peaks = drawing(196, 116, (pen) => {
  for (const [x, y, scale] of [
    [38, 12, 0.72],
    [-20, 0, 1],
  ]) {
    pen.at({ x, y, scale }, () => {
      pen.shape('M-70 48 L-24 -20 L-16 -14 L2 -50 L30 -8 L38 -12 L72 48 Q0 56 -70 48 Z', pale('#9ba3d8'), {
        line: 0,
        markings() {
          pen.fill('M-50 -54 H50 V-4 L30 8 L20 -4 L8 12 L-4 -6 L-18 8 L-26 -2 L-50 10 Z', SNOW);
          pen.fill('M2 -50 L8 -18 L0 2 L18 56 H80 V-50 Z', '#8f98cc30');
        },
      });
    });
  }
  pen.fill(
    'M-95 52 Q-84 32 -58 40 Q-40 28 -16 39 Q10 28 32 40 Q62 28 95 50 Q0 60 -95 52 Z',
    mix(PAGE, white, 0.5),
  );
});

const flake = drawing(32, 32, (pen) => {
  for (let arm = 0; arm < 6; arm++)
    pen.at({ turn: arm * 60 }, () => pen.line('M0 0 V-13 M-4 -11 L0 -7 L4 -11', { line: 1.8, ink: white }));
});

export const SNOW_BACKDROP = {
  pines: { ...pines, bleeds: true },
  cabin: { ...cabin, bleeds: true },
  peaks,
  flake,
  fleck: drawing(12, 12, (pen) => pen.fill(oval(0, 0, 4), white)),
};
