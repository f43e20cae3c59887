// A picture for each twist, and the three medals.
import type { Drawing } from '../../../src/engine/render/drawing.ts';
import type { Medal } from '../../../src/entities/daily/medals.ts';
import type { Twist } from '../../../src/entities/daily/twists.ts';
import { paintHopper } from '../climb/hopper.ts';
import { HEART } from '../climb/pickups.ts';
import { darker, lighter, PALETTE } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { box, oval, star } from '../shapes.ts';

const { ink, white, yellow, orange, red, green, blue, violet } = PALETTE;

const badge = (draw: (pen: Pen) => void): Drawing => drawing(96, 96, draw);

function paintEyes(pen: Pen, apart: number, size: number): void {
  for (const x of [-apart, apart]) {
    pen.shape(oval(x, 0, size, size * 1.2), white, { line: 1.8 });
    pen.fill(oval(x + size * 0.25, -size * 0.2, size * 0.45));
  }
}

export const TWIST_ART: Readonly<Record<Twist, Drawing>> = {
  'giant-ball': badge((pen) => {
    pen.at({ x: -28, y: -32, turn: -24 }, () => pen.shape(box(0, 0, 26, 14, 3), orange, { line: 2.2 }));
    pen.at({ x: 31, y: -34, turn: 28 }, () => pen.shape(box(0, 0, 20, 13, 3), PALETTE.pink, { line: 2.2 }));
    pen.shape(oval(5, -2, 31), darker(PALETTE.hopper, 0.7), { shadow: true });
    pen.shine('M-16 -8 Q-13 -21 0 -24 M8 -25 h2', 5);
    pen.at({ x: -23, y: 27, scale: 0.4 }, () => paintHopper(pen));
  }),
  'crumbling-floor': badge((pen) => {
    pen.at({ y: -19, scale: 0.5, turn: 10 }, () => paintHopper(pen));
    pen.at({ x: -23, y: 14, turn: 16 }, () =>
      pen.shape('M-13 -8 H18 l-6 6 l6 4 l-5 6 H-13 Q-22 0 -13 -8 Z', green, { shade: 3, line: 2.6 }),
    );
    pen.at({ x: 24, y: 14, turn: -18 }, () =>
      pen.shape('M13 -8 H-13 l-5 6 l6 4 l-5 6 H13 Q22 0 13 -8 Z', green, { shade: 3, line: 2.6 }),
    );
    for (const crumb of ['M-3 28 l8 -2 l1 8 l-7 2 Z', 'M-18 35 l7 -1 l-2 8 Z', 'M14 35 l7 2 l-5 6 Z'])
      pen.shape(crumb, green, { line: 2 });
  }),
  'lights-out': badge((pen) => {
    const markings = (): void => {
      pen.at({ alpha: 0.3 }, () => pen.fill('M-10 -16 L-34 46 H34 L10 -16 Z', yellow));
      pen.line('M0 -44 V-26', { ink: white, line: 2 });
    };
    pen.shape(oval(0, 0, 41), darker(violet, 0.82), { shadow: true, markings });
    pen.shape(oval(0, -14, 7), white, { line: 0 });
    pen.shape('M-16 -14 Q-13 -29 0 -29 Q13 -29 16 -14 Z', yellow, { line: 2 });
    pen.at({ y: 17 }, () => paintEyes(pen, 9, 7.5));
  }),
  'all-bombs': badge((pen) => {
    pen.line('M14 -18 Q18 -34 29 -30', { line: 3.4 });
    pen.at({ x: 31, y: -31 }, () => {
      pen.shape(star(14, 7, 0.5), orange, { line: 1.8 });
      pen.fill(star(7, 7, 0.55), yellow);
    });
    pen.at({ x: -6, y: 10, turn: 32 }, () => {
      pen.shape(box(0, -31, 17, 12, 3), PALETTE.faded, { line: 2.4 });
      pen.shape(oval(0, 0, 29), red, { shade: 7, shadow: true });
    });
    pen.shine('M-26 6 Q-24 -6 -14 -10', 4);
    pen.at({ x: -5, y: 11 }, () => pen.shape(star(13, 6, 0.5), yellow, { line: 2 }));
  }),
  'one-heart': badge((pen) => {
    pen.at({ y: -1, scale: 2.15, turn: -6 }, () => pen.shape(HEART, red, { shade: 3, line: 1.5 }));
    pen.shine('M-30 -10 Q-30 -22 -20 -24', 4);
    pen.line('M-9 -2 L1 -10 V16 M-7 17 H9', { ink: white, line: 5.5 });
  }),
  gale: badge((pen) => {
    const gusts =
      'M-42 -20 H-6 C8 -20 8 -38 -4 -37 Q-10 -36 -10 -30 M-36 -2 H-8 M-42 16 H-8 C6 16 6 36 -6 35 Q-12 34 -12 28';
    pen.line(gusts, { line: 9 });
    pen.line(gusts, { line: 4.4, ink: lighter(blue, 0.25) });
    pen.at({ x: 19, y: 0, scale: 0.58, turn: 28 }, () => paintHopper(pen));
  }),
  'guardians-only': badge((pen) => {
    pen.mirrored(() => {
      pen.line('M22 26 l10 12 M10 30 l5 11 M26 6 Q36 2 33 -12', { line: 3.4 });
      pen.shape('M33 -10 C18 -14 20 -34 30 -38 L32 -24 L41 -33 C47 -22 43 -11 33 -10 Z', orange, {
        line: 2.4,
      });
    });
    pen.shape(oval(0, 11, 30, 22), red, { shade: 6, shadow: true });
    pen.shape(oval(0, 9, 14, 11), white, { line: 2.2 });
    pen.fill(oval(0, 10, 5.5), ink);
    pen.line('M-17 -4 L0 2 L17 -4', { line: 4 });
    pen.shape('M-12 -11 L-14 -28 L-6 -20 L0 -31 L6 -20 L14 -28 L12 -11 Z', yellow, { line: 2.2 });
  }),
};

export const MEDAL_COLOURS = { bronze: '#d98a4e', silver: '#cdd5e6', gold: yellow } as const;

/** Each has an outline of its own, so that none depends on colour alone. */
export const MEDAL_SHAPES = { bronze: oval(0, 0, 26), silver: star(29, 8, 0.88), gold: star(31, 12, 0.8) };

const medalArt = (medal: Exclude<Medal, 'none'>, ribbon: string, stars: readonly number[]): Drawing =>
  badge((pen) => {
    const colour = MEDAL_COLOURS[medal];
    pen.mirrored(() => pen.shape('M-8 -8 L6 -43 H27 L10 -4 Z', ribbon, { line: 2.4 }));
    pen.at({ y: 11 }, () => {
      pen.shape(MEDAL_SHAPES[medal], colour, { shade: 5, shadow: true, line: 2.6 });
      pen.shape(oval(0, 0, 19), lighter(colour, 0.4), { line: 1.6 });
      for (const turn of stars)
        pen.at({ turn }, () =>
          pen.at({ y: stars.length > 1 ? -8.5 : 0, turn: -turn }, () =>
            pen.fill(star(stars.length > 1 ? 8 : 12), darker(colour, 0.6)),
          ),
        );
    });
  });

export const MEDAL_ART = {
  bronze: medalArt('bronze', green, [0]),
  silver: medalArt('silver', blue, [90, 270]),
  gold: medalArt('gold', red, [0, 120, 240]),
};
