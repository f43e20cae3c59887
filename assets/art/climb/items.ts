import { coarse } from '../detail.ts';
import { lighter, PALETTE, STEEL } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { box, oval, scatter } from '../shapes.ts';

/** Where a worn item's centre goes, from the hopper's. The hat is drawn over the hopper, the pack behind. */
export const WORN_AT = {
  'propeller-hat': { x: 0, y: -43 },
  jetpack: { x: -36, y: -2 },
  rocket: { x: -38, y: -14 },
  'spring-shoes': { x: 0, y: 41 },
};

const FINE = { line: 2.4 };

/** `top` is the height of the pad's upper edge. */
function spring(top: number) {
  return drawing(48, 2 * Math.max(-top, 14) + 8, (pen) => {
    const step = (2 - top) / 4;
    pen.line(`M-9 ${top + 8} l20 ${step} l-22 ${step} l22 ${step} l-20 ${step}`, { line: 2.6 });
    pen.line('M-14 11.5 H14', { line: 3.4 });
    pen.shape(box(0, top + 4, 38, 9, 4.5), PALETTE.orange, FINE);
    pen.shine(`M-12 ${top + 3} H2`, 2);
  });
}

/** `sag` is how far the middle of the bed is pushed down. */
function trampoline(sag: number) {
  return drawing(84, 64, (pen) => {
    const net = (top: number) => () => {
      for (let x = -36; x < 36; x += 7)
        pen.line(`M${x} ${top} l12 26 m0 -26 l-12 26`, { line: 0.9, ink: PALETTE.faded });
    };
    pen.mirrored(() => pen.line('M31 -4 V12 Q31 16.5 26 16.5 H19 Q14 16.5 14 12 V2', { line: 3.2 }));
    if (sag > 0) pen.shape(`M-25 -4 Q0 ${sag * 2} 25 -4 Z`, PALETTE.white, { ...FINE, markings: net(-6) });
    pen.shape('M-35 -9 C-35 -21 35 -21 35 -9 V-4 C35 9 -35 9 -35 -4 Z', PALETTE.orange, {
      shadow: true,
      shade: 4,
      line: 2.7,
    });
    pen.line('M-24 -3 V2 M-9 0 V5 M9 0 V5 M24 -3 V2', { line: 1.5 });
    const bulge = sag < 0 ? `C-14 -12 -14 ${sag - 11} 0 ${sag - 11} S14 -12 28 -9` : 'C-28 -17 28 -17 28 -9';
    pen.shape(`M-28 -9 ${bulge} C28 1 -28 1 -28 -9 Z`, PALETTE.white, {
      line: 2,
      shade: Math.max(0, sag),
      markings: net(-26),
    });
  });
}

/** `span` is the propeller's apparent length, from -1 to 1 as it turns. */
function propellerHat(span: number) {
  return drawing(76, 52, (pen) => {
    pen.line('M0 -8 V-16');
    pen.shape('M-24 16 C-25 -17 25 -17 24 16 Q0 21 -24 16 Z', PALETTE.yellow, {
      shadow: true,
      shade: 3,
      markings() {
        pen.shape('M0 -10 Q-11 0 -10 22 H-30 V-10 Z', PALETTE.red, { line: 1.6 });
        pen.shape('M0 -10 Q11 0 10 22 H30 V-10 Z', PALETTE.blue, { line: 1.6 });
      },
    });
    pen.shape('M2 17 Q20 9 32 16 Q34 20 26 20 Q12 21 2 17 Z', PALETTE.green, FINE);
    pen.shine('M-18 9 Q-17 2 -12 -2', 2.5);
    if (Math.abs(span) < 1)
      pen.line('M-30 -14 q-3 -4 6 -6 M30 -18 q3 4 -6 6', { line: 1.5, ink: PALETTE.faded });
    for (const [tip, colour] of [
      [30 * span, PALETTE.orange],
      [-30 * span, PALETTE.green],
    ] as const) {
      const blade = `M0 -16 Q${tip} -25 ${tip} -16 Q${tip} -9 0 -16 Z`;
      pen.shape(blade, colour, { line: 2.2 });
    }
    pen.shape(oval(0, -16.5, 3.2), PALETTE.red, { line: 2 });
  });
}

const TANKS = [-12, 12];

function paintPack(pen: Pen): void {
  for (const x of TANKS) {
    pen.at({ x }, () => {
      pen.shape('M-6 22 H6 L10 35 H-10 Z', PALETTE.faded, FINE);
      pen.shape(
        'M0 -35 C8 -30 12 -22 12 -12 V19 Q12 25 6 25 H-6 Q-12 25 -12 19 V-12 C-12 -22 -8 -30 0 -35 Z',
        STEEL,
        {
          shadow: true,
          shade: 6,
          line: 2.7,
          markings() {
            pen.shape('M-14 -17 Q0 -12 14 -17 V-38 H-14 Z', PALETTE.red, { line: 2 });
            pen.shape('M-14 15 Q0 19 14 15 V28 H-14 Z', PALETTE.orange, { line: 2 });
          },
        },
      );
      pen.shine('M-6 -9 V10 M-5.5 -21 L-3 -26', 2.6);
    });
  }
  pen.shape(oval(0, 1, 10), PALETTE.yellow, FINE);
  pen.fill('M3 -7 L-5 2.5 H-1 L-3 9 L5 -0.5 H1 Z');
}

export function paintFlame(pen: Pen, flicker: number): void {
  const length = 34 + scatter(flicker) * 22;
  const sway = scatter(flicker + 50) * 8 - 4;
  const flame = `M-8 0 C-15 10 -11 18 -9 ${length * 0.62} L-5 ${length * 0.52} L${sway} ${length}
    L5 ${length * 0.6} L9 ${length * 0.7} C11 18 15 10 8 0 Z`;
  pen.shape(flame, PALETTE.orange, { line: 2.2 });
  pen.at({ scale: 0.66 }, () => pen.fill(flame, PALETTE.yellow));
  pen.fill(oval(0, 4, 3.5, 8), lighter(PALETTE.yellow, 0.85));
  pen.shape(oval(-sway * 2, length + 6, 2), PALETTE.yellow, { line: 1.3 });
}

function firingJetpack(frame: number) {
  return coarse(
    drawing(60, 202, (pen) => {
      for (const x of TANKS) pen.at({ x, y: 34 }, () => paintFlame(pen, frame + x));
      paintPack(pen);
    }),
  );
}

export const ITEM_ART = {
  'spring-0': spring(-12.5),
  'spring-1': spring(-38),
  'trampoline-0': trampoline(0),
  'trampoline-1': trampoline(16),
  'trampoline-2': trampoline(-14),
  'propeller-hat-0': propellerHat(1),
  'propeller-hat-1': propellerHat(0.45),
  'propeller-hat-2': propellerHat(-1),
  'propeller-hat-3': propellerHat(-0.45),
  jetpack: drawing(60, 78, paintPack),
  'jetpack-0': firingJetpack(0),
  'jetpack-1': firingJetpack(1),
  'jetpack-2': firingJetpack(2),
  'jetpack-3': firingJetpack(3),
  'jetpack-4': firingJetpack(4),
  'jetpack-5': firingJetpack(5),
  'jetpack-6': firingJetpack(6),
  'jetpack-7': firingJetpack(7),
  'jetpack-8': firingJetpack(8),
  'jetpack-9': firingJetpack(9),
};
