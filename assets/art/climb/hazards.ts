import { coarse } from '../detail.ts';
import { darker, lighter, PALETTE, STEEL } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { around, oval, polygon, scatter } from '../shapes.ts';
import { paintEye, type Mood } from './monsters/face.ts';

const { blue, green, ink, pink, red, violet, white, yellow } = PALETTE;
const FINE = { line: 2.2 };

/** A hole torn in the page. It spins, so it has no shadow. */
function paintBlackHole(pen: Pen): void {
  const tear = around(26, 74, 74, (index) => (index % 2 ? 0.8 : 0.92) + scatter(index) * 0.08);
  pen.shape(polygon(tear), lighter(violet, 0.7), { line: 2.4 });
  pen.shape(oval(0, 0, 55), darker(violet, 0.6));
  pen.fill(oval(0, 0, 38), ink);
  for (let arm = 0; arm < 5; arm++) {
    pen.at({ turn: arm * 72 }, () => {
      pen.shape('M10 -12 C10 -44 -20 -66 -54 -48 C-24 -54 0 -38 10 -12 Z', arm % 2 ? pink : violet, {
        line: 1.8,
      });
      pen.fill(oval(24, -36, 1.8), white);
    });
  }
  pen.fill(oval(0, 0, 19), '#0d0e22');
}

const ufo = (mood: Mood) =>
  drawing(160, 92, (pen) => {
    pen.shape('M-34 22 Q0 46 34 22 Z', yellow, FINE);
    pen.shape('M-35 0 C-38 -54 38 -54 35 0 Z', lighter(blue, 0.65), { line: 2.6 });
    pen.line('M-10 -24 l-6 -7 M10 -24 l6 -7', FINE);
    pen.shape('M-21 2 C-25 -37 25 -37 21 2 Z', green, FINE);
    paintEye(pen, mood, 0, -13, 9.5);
    pen.shine('M-28 -12 Q-27 -22 -22 -27', 3);
    pen.shape('M-74 13 Q-56 -3 -34 -5 Q0 5 34 -5 Q56 -3 74 13 C50 34 -50 34 -74 13 Z', STEEL, {
      shadow: true,
      shade: 7,
    });
    for (const [index, x] of [-50, -26, 0, 26, 50].entries()) {
      const lit = index % 2 === Number(mood === 'rest') ? red : yellow;
      pen.shape(oval(x, 16 - (x * x) / 520, 5.5), mood === 'dead' ? white : lit, { line: 1.8 });
    }
  });

/** Stretched to the beam's box. */
const beam = drawing(110, 170, (pen) => {
  pen.fill('M-30 -83 H30 L52 74 Q0 90 -52 74 Z', `${yellow}78`);
  pen.fill('M-14 -83 H14 L25 80 Q0 84 -25 80 Z', `${white}60`);
  pen.line('M-30 -82 L-52 74 Q0 90 52 74 L30 -82', { line: 2.2, dash: [9, 7], ink: PALETTE.orange });
});

/** All that shows of a hopper that the ink has taken. */
const sunk = drawing(150, 100, (pen) => {
  pen.at({ turn: 12, y: -2 }, () => {
    pen.shape('M0 -42 C10 -24 34 -12 34 20 H-34 C-34 -12 -8 -24 0 -42 Z', PALETTE.hopper, { shade: 6 });
    for (const x of [-12, 12]) paintEye(pen, 'dead', x, -3, 10);
  });
  pen.shape('M-68 20 q11 -14 22 -2 t23 -1 t23 0 t23 1 t23 -1 t22 3 C70 52 -70 52 -68 20 Z', ink, {
    shadow: true,
  });
  for (const [x, y, radius] of [
    [-46, -6, 6],
    [-54, -24, 3.5],
    [50, -12, 4.5],
  ] as const)
    pen.line(oval(x, y, radius), { line: 2.2, ink: PALETTE.hopper });
});

export const HAZARD_ART = {
  sunk,
  'black-hole': drawing(154, 154, paintBlackHole),
  'ufo-0': ufo('rest'),
  'ufo-1': ufo('wiggle'),
  'ufo-dead': ufo('dead'),
  beam: coarse(beam),
};
