// All that hurts is red or rimmed with red, and nothing else that flies is. What has a direction points down.
import { darker, lighter, PALETTE } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { around, blob, oval, polygon, scatter, star } from '../shapes.ts';
import { KRAKEN } from './guardian-figures.ts';
import { HIDES } from './guardians.ts';

const { blue, green, ink, pink, red, violet, white, yellow } = PALETTE;

/** A white rim lifts a danger off a full page. */
function danger(pen: Pen, outline: string, colour: string = red): void {
  pen.line(outline, { line: colour === red ? 8 : 13, ink: white });
  if (colour !== red) pen.line(outline, { line: 9, ink: red });
  pen.shape(outline, colour, { line: 2.6, shade: 4 });
}

function glower(pen: Pen, y: number): void {
  pen.mirrored(() => {
    pen.fill(oval(5, y, 4), white);
    pen.fill(oval(4.4, y + 1, 2));
    pen.line(`M1 ${y - 3} l8 -4`, { line: 2 });
  });
}

function paintSucker(pen: Pen, x: number, y: number, radius: number): void {
  pen.shape(oval(x, y, radius), lighter(pink, 0.4), { line: 2 });
  pen.fill(oval(x, y, radius / 2.6), darker(pink, 0.3));
}

/** A length of something long, which repeats with no seam. */
const link = (width: number, paint: (pen: Pen) => void, height = 40) => ({
  ...drawing(width, height, paint),
  bleeds: true,
});

export const ATTACK_ART = {
  drip: drawing(38, 52, (pen) => {
    danger(pen, 'M0 -20 C4 -8 13 -2 13 7 C13 24 -13 24 -13 7 C-13 -2 -4 -8 0 -20 Z');
    pen.shine('M-7 8 Q-7 2 -3 -2', 2.6);
  }),
  dart: drawing(36, 54, (pen) => {
    danger(pen, 'M0 21 L-12 0 L-4 2 V-8 L-10 -21 L0 -16 L10 -21 L4 -8 V2 L12 0 Z');
  }),
  hatchling: drawing(62, 62, (pen) => {
    danger(pen, star(23, 11, 0.72), violet);
    glower(pen, 1);
    pen.shape('M-15 -8 Q-12 -26 2 -24 Q14 -22 15 -10 l-7 -4 l-6 4 l-5 -5 l-6 5 Z', PALETTE.paper, {
      line: 2,
    });
    pen.shape('M-6 9 l3 6 l3 -5 l3 5 l3 -6 Z', white, { line: 1.4 });
  }),
  pincer: drawing(68, 76, (pen) => {
    danger(pen, 'M-7 -32 H7 V-22 C32 -18 34 16 14 31 L0 -2 L-14 31 C-34 16 -32 -18 -7 -22 Z');
    pen.mirrored(() => pen.shape('M4 7 l-2 9 l6 0 Z', white, { line: 1.4 }));
    pen.shine('M-19 2 Q-18 -10 -9 -14');
  }),
  'crab-bubble': drawing(58, 58, (pen) => {
    danger(pen, oval(0, 0, 20), lighter(blue, 0.6));
    glower(pen, 3);
    pen.shine('M-14 -6 Q-11 -13 -4 -14');
  }),
  slime: drawing(56, 56, (pen) => {
    danger(
      pen,
      'M0 -20 C6 -10 20 -8 19 6 q0 12 -8 8 q-3 12 -10 2 q-8 8 -11 -2 q-10 2 -9 -9 C-19 -8 -6 -10 0 -20 Z',
      green,
    );
    glower(pen, 2);
  }),
  puddle: drawing(104, 40, (pen) => {
    danger(
      pen,
      'M-44 6 Q-40 -6 -26 -4 q6 -14 16 -2 q10 -6 18 0 q10 -12 18 2 Q42 -6 44 6 Q0 14 -44 6 Z',
      green,
    );
  }),
  blot: drawing(58, 58, (pen) => {
    for (const [x, y, radius] of [
      [-18, -13, 4.5],
      [19, -10, 3.5],
      [12, 19, 4.5],
    ] as const)
      danger(pen, oval(x, y, radius));
    danger(pen, blob(around(9, 19, 19, (index) => 0.82 + 0.26 * scatter(index))));
    glower(pen, 1);
  }),
  feather: drawing(38, 68, (pen) => {
    danger(pen, 'M0 28 L-3 15 C-16 4 -14 -16 0 -28 Q11 -20 12 -8 l-5 4 l5 2 Q11 9 3 15 Z');
    pen.line('M0 24 V-18 M0 4 l-7 -8 M0 -6 l-6 -7 M0 9 l6 -6', { line: 1.5 });
  }),
  spark: drawing(48, 48, (pen) => {
    danger(pen, star(18, 10, 0.78));
    pen.shape('M4 -12 L-8 3 H-1 L-4 12 L8 -3 H1 Z', white, { line: 1.2 });
  }),
  sting: drawing(48, 56, (pen) => {
    danger(pen, 'M0 22 L-17 -8 L-7 -4 V-21 H7 V-4 L17 -8 Z');
    pen.shine('M-6 2 L-2 10', 2.4);
  }),
  'sting-link': link(28, (pen) => {
    const wave = 'M0 -60 q9 10 0 20 t0 20 t0 20 t0 20 t0 20 t0 20';
    pen.line(wave, { line: 15, ink: red });
    pen.line(wave, { line: 9 });
    pen.line(wave, { line: 5, ink: HIDES.jellyfish });
  }),
  tentacle: link(
    124,
    (pen) => {
      danger(
        pen,
        'M-48 -90 V-10 C-48 44 20 58 46 34 Q58 20 44 12 Q34 20 34 6 Q48 -8 48 -30 V-90 Z',
        KRAKEN.hide,
      );
      for (const [x, y, radius] of [
        [-22, -36, 13],
        [16, -20, 11],
        [-16, 4, 11],
        [10, 26, 8],
      ] as const)
        paintSucker(pen, x, y, radius);
    },
    116,
  ),
  'tentacle-link': link(
    124,
    (pen) => {
      danger(pen, 'M-48 -70 V70 H48 V-70 Z', KRAKEN.hide);
      paintSucker(pen, -22, -12, 13);
      paintSucker(pen, 18, 12, 13);
    },
    60,
  ),
  tail: link(
    64,
    (pen) => {
      danger(pen, 'M-15 -60 V-8 L-24 -10 L0 30 L24 -10 L15 -8 V-60 Z', HIDES.serpent);
      pen.shape('M-24 -10 L0 -2 L24 -10 L0 30 Z', yellow, { line: 2.4, shade: 4 });
    },
    76,
  ),
  'tail-link': link(64, (pen) => {
    danger(pen, 'M-15 -60 V60 H15 V-60 Z', HIDES.serpent);
    pen.shape('M0 -11 L8 0 L0 11 L-8 0 Z', yellow, { line: 1.6 });
  }),
  /** Stretched to the width of the beam. */
  'glare-link': link(64, (pen) => {
    pen.fill('M-27 -60 V60 H27 V-60 Z', `${yellow}c0`);
    pen.fill('M-10 -60 V60 H10 V-60 Z', white);
    pen.mirrored(() =>
      pen.line('M28 -40 l-5 10 l5 10 l-5 10 l5 10 l-5 10 l5 10 l-5 10 l5 10', { line: 5, ink: red }),
    );
  }),
  warning: drawing(52, 48, (pen) => {
    const sign = polygon([
      [0, -18],
      [20, 17],
      [-20, 17],
    ]);
    danger(pen, sign);
    pen.line('M0 -6 V4 M0 11 v0.5', { line: 4, ink: white });
  }),
  /** Goes behind something round that is not always a danger. */
  'danger-rim': drawing(64, 64, (pen) => pen.shape(oval(0, 0, 29), red, { ink: white })),
  crack: drawing(56, 28, (pen) =>
    pen.line('M-4 -10 l6 7 l-7 5 l5 8 M2 -3 l12 1 l8 -6 M-5 2 l-11 -2 l-7 6', { line: 2.4, ink }),
  ),
};
