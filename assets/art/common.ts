import type { Art, Drawing } from '../../src/engine/render/drawing.ts';
import { coarse } from './detail.ts';
import { highlightArt } from './interface.ts';
import { lighter, PALETTE } from './palette.ts';
import { drawing } from './pen.ts';
import { around, blob, oval, polygon, scatter, star, type Point } from './shapes.ts';

const { white } = PALETTE;

/** A band across the drawing, to be stretched to any length. */
const band = (thickness: number): Drawing => ({
  width: 8,
  height: 8,
  bleeds: true,
  paint(context) {
    context.fillStyle = white;
    context.fillRect(-8, -thickness / 2, 16, thickness);
  },
});

function splat(seed: number, arms: number) {
  const chance = (index: number) => scatter(seed + index);
  return drawing(64, 64, (pen) => {
    pen.fill(blob(around(13, 18, 16, (index) => 0.6 + chance(index) * 0.65)), white);
    for (let arm = 0; arm < arms; arm++) {
      const length = 13 + chance(arm * 3) * 12;
      const bulb = 1.8 + chance(arm * 7 + 1) * 3.6;
      pen.at({ turn: ((arm + chance(arm * 5 + 2) * 0.8) * 360) / arms }, () => {
        pen.fill(`M-7 -6 Q0 -12 ${-bulb * 0.9} ${-length} h${bulb * 1.8} Q0 -12 7 -6 Z`, white);
        pen.fill(oval(0, -length, bulb), white);
        if (length < 19) pen.fill(oval(1, -length - 9, bulb / 2.2, bulb / 1.7), white);
      });
    }
  });
}

const scrap = (outline: string) => drawing(18, 14, (pen) => pen.shape(outline, white, { line: 1.5 }));

const topBar = drawing(540, 76, (pen) => {
  const tear = Array.from({ length: 29 }, (_, index): Point => {
    return [index * 20 - 286 + scatter(index) * 12, (index % 2 ? 23 : 28) + scatter(index + 40) * 4];
  });
  const strip = polygon([[-290, -50], ...tear, [290, -50]]);
  pen.shape(strip, lighter(PALETTE.paper, 0.6), { shadow: true, line: 2 });
});

const crosshair = drawing(40, 40, (pen) => {
  const sight = `${oval(0, 0, 11)} M0 -16 V-7 M0 16 V7 M-16 0 H-7 M16 0 H7`;
  pen.line(sight, { line: 5.5, ink: white });
  pen.line(sight, { line: 2.5 });
  pen.fill(oval(0, 0, 2.6), PALETTE.red);
});

/** Sprites for every mode. All but the top bar and the crosshair are white, to be tinted. */
export const COMMON_ART = {
  solid: band(16),
  rule: band(1.6),
  dot: drawing(24, 24, (pen) => pen.fill(oval(0, 0, 10.7), white)),
  ring: drawing(64, 64, (pen) =>
    pen.line('M6 -28 C-34 -32 -38 24 -4 28 C32 31 38 -18 10 -24 Q2 -26 -6 -23', { ink: white }),
  ),
  'splat-0': splat(1, 7),
  'splat-1': splat(20, 6),
  'splat-2': splat(45, 9),
  'scrap-0': scrap('M-7 -4 L5 -5 L7 3 L1 2 L-5 5 Z'),
  'scrap-1': scrap('M-7 4 L-2 -5 L2 -2 L7 -3 L4 5 Z'),
  'scrap-2': scrap('M-7 -2 Q0 -7 7 -4 L5 4 Q0 1 -5 5 Z'),
  puff: drawing(36, 36, (pen) => {
    pen.shape(
      'M-9 -7 C-9 -17 6 -17 8 -8 C18 -9 19 5 11 6 C12 15 0 16 -2 10 C-10 16 -17 8 -12 3 C-18 0 -16 -8 -9 -7 Z',
      white,
      { line: 1.5 },
    );
    pen.line('M-1 3 Q4 5 6 0', { line: 1.1 });
  }),
  star: drawing(28, 28, (pen) => pen.shape(star(11.7), white, { line: 2 })),
  twinkle: drawing(18, 18, (pen) => pen.fill(star(8, 4, 0.32), white)),
  streak: drawing(6, 44, (pen) => pen.fill('M0 -21 C3 -18 1.5 4 0 21 C-1.5 4 -3 -18 0 -21 Z', white)),
  dash: drawing(22, 6, (pen) => pen.line('M-8 0 H8', { ink: white })),
  arrow: drawing(36, 36, (pen) => pen.shape('M0 -15 L15 2 H6 V15 H-6 V2 H-15 Z', white, { line: 2.5 })),
  'top-bar': { ...topBar, bleeds: true },
  crosshair,
  swipe: coarse(highlightArt(520, 60, 'white')),
} satisfies Art;
