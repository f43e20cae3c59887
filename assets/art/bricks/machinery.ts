import type { Art } from '../../../src/engine/render/drawing.ts';
import { lighter, PALETTE, STEEL } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { around, blob, box, oval, polygon } from '../shapes.ts';

const { blue, green, ink, orange, pink, red, violet, white, yellow } = PALETTE;

/** The radius that a bumper is drawn at. */
export const BUMPER_RADIUS = 30;
export const MOVER_COLOUR = lighter(blue, 0.45);
export const WELL_COLOURS = { pull: violet, push: orange } as const;
/** For each of a level's portals in turn. */
export const PORTAL_COLOURS = [green, pink, orange, blue, violet, yellow] as const;

const ring = (count: number, radius: number) => around(count, radius, radius, () => 1);

const bumper = (middle: string, face: (pen: Pen) => void) =>
  drawing(76, 76, (pen) => {
    pen.shape(oval(0, 0, BUMPER_RADIUS - 1), red, {
      line: 3.4,
      shadow: true,
      shade: 5,
      markings() {
        for (let turn = 22; turn < 360; turn += 60)
          pen.at({ turn }, () => pen.fill('M0 0 L-8 -32 H8 Z', white));
      },
    });
    pen.shape(oval(0, 0, 19), middle, { line: 2.6 });
    face(pen);
  });

/** Each pair has its own outline as well as its own colour. */
const portal = (pair: 0 | 1 | 2 | 3 | 4 | 5, rim: string) =>
  drawing(72, 72, (pen) => {
    const colour = PORTAL_COLOURS[pair];
    pen.shape(rim, colour, { line: 2.6 });
    pen.shape(oval(0, 0, 19.5), ink, { line: 2.2 });
  });

function scallops(count: number, radius: number): string {
  const corners = ring(count, radius).map((corner) => corner.join(' '));
  const bulge = (3.4 * radius) / count;
  return `M${corners.at(-1) ?? ''} ${corners.map((corner) => `A${bulge} ${bulge} 0 0 1 ${corner}`).join(' ')} Z`;
}

/** Its colour comes from a tint. */
const button = (draw: (pen: Pen) => void) => drawing(42, 42, draw);
const KEY = `${oval(-4, 0, 3.4)} M-0.6 0 H8 M4 0 V4 M7.6 0 V3.4`;

/** Those that are white are tinted, and those that have a direction point right. */
export const MACHINERY_ART = {
  bumper: bumper(yellow, (pen) => {
    pen.mirrored(() => {
      pen.shape(oval(6.5, -3.5, 5, 6), white, { line: 1.8 });
      pen.fill(oval(5.8, -2, 2.5, 3));
    });
    pen.line('M-6 8.5 Q0 13 6 8.5', { line: 2.2 });
  }),
  'bumper-kicking': bumper(lighter(yellow, 0.55), (pen) => {
    pen.mirrored(() => pen.line('M11.5 -9 L4 -4.5 L11.5 -1', { line: 2.6 }));
    pen.shape(oval(0, 8, 6, 6.5), red, { line: 2.2 });
  }),
  'portal-0': portal(0, scallops(9, 25)),
  'portal-1': portal(1, scallops(5, 22)),
  'portal-2': portal(2, box(0, 0, 50, 50, 8)),
  'portal-3': portal(3, blob(ring(3, 52))),
  'portal-4': portal(4, polygon(ring(5, 32))),
  'portal-5': portal(5, oval(0, 0, 27)),
  swirl: drawing(44, 44, (pen) => {
    for (let turn = 0; turn < 360; turn += 120) {
      pen.at({ turn }, () => pen.fill('M0 0 C3 -9 14 -9 18.5 0 C17 -17 -3 -14 0 0 Z', white));
    }
  }),
  /** Washes of marker, one over another, to be stretched to a well's size. */
  pool: drawing(132, 132, (pen) => {
    for (const radius of [64, 44, 24])
      pen.at({ alpha: 0.45, turn: 3 * radius }, () => pen.fill(oval(0, 0, radius), white));
  }),
  'well-eye': drawing(48, 48, (pen) =>
    pen.line(
      'M0 0 C4 -1 5 5 0 6 C-8 7 -10 -4 -2 -8 C9 -12 16 1 9 10 C1 19 -17 13 -17 -1 C-17 -11 -9 -18 1 -18',
      {
        ink: white,
        line: 2.8,
      },
    ),
  ),
  chevron: drawing(16, 20, (pen) => pen.line('M-4 -6.5 L4 0 L-4 6.5', { ink: white, line: 2.6 })),
  switch: button((pen) => {
    pen.shape(oval(0, 0, 14.5), white, { line: 2.8, shadow: true, shade: 4 });
    pen.line(KEY, { line: 2.2 });
  }),
  'switch-on': button((pen) => {
    pen.shape(oval(0, 0, 14.5), STEEL, { line: 2.8 });
    pen.shape(oval(0, 0, 10.5), white, { line: 1.6 });
    pen.line('M-5 0 L-1.5 4 L5.5 -4.5', { line: 2.6 });
  }),
  /** One link of a door, which repeats along it. */
  'door-link': drawing(30, 20, (pen) => {
    pen.shape(box(0, 0, 24, 11, 2), white, { line: 2.2 });
    pen.line('M-6 3 L-2 -3 M2 3 L6 -3', { line: 1.3 });
  }),
  'door-post': drawing(22, 22, (pen) => {
    pen.shape(oval(0, 0, 7), white, { line: 2.2 });
    pen.fill(oval(0, 0, 2));
  }),
  padlock: drawing(30, 38, (pen) => {
    pen.line('M-6 -4 V-9 C-6 -17 6 -17 6 -9 V-4', { line: 3 });
    pen.shape(box(0, 3, 21, 17, 4), white, { line: 2.4 });
    pen.fill(`${oval(0, 1, 2.6)} M-1.2 2 L-2 8 H2 L1.2 2 Z`, ink);
  }),
  /** The brass fastener that a mover turns on, or hangs from. */
  pin: drawing(24, 24, (pen) => {
    pen.shape(oval(0, 0, 7.5), yellow, { line: 2.2 });
    pen.line('M-4 0 H4', { line: 1.8 });
  }),
  /** It hangs from its middle. */
  leg: drawing(22, 30, (pen) => {
    pen.line('M0 -2 V8', { line: 2.2 });
    pen.shape('M-2.5 11.5 V7.5 Q2 5 6 7.5 Q9 10 7 11.5 Z', red, { line: 1.5 });
  }),
} satisfies Art;
