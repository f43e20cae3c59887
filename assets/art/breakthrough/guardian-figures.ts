// The snail, the owl and the kraken.
import type { Vec } from '../../../src/engine/sim/vec.ts';
import { darker, lighter, mix, PALETTE } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { oval } from '../shapes.ts';

const { blue, brown, green, ink, orange, pink, red, white, yellow } = PALETTE;

interface Part {
  /** What its paint covers, by its centre, with y down. */
  readonly box: Vec & { readonly width: number; readonly height: number };
  readonly paint: (pen: Pen) => void;
}

export interface Figure extends Part {
  readonly hide: string;
  /** The right arm, painted around its joint. The left is its mirror image. */
  readonly arm: Part & {
    readonly joint: Vec;
    /** Degrees clockwise, at rest and wound up. */
    readonly swing: readonly [rest: number, woundUp: number];
    /** It comes out only in a wind-up. */
    readonly isHidden?: boolean;
  };
}

const BODY = { shadow: true, shade: 8, line: 3.4 };

export function spots(pen: Pen, colour: string, ...places: (readonly [number, number, number])[]): void {
  for (const [x, y, radius] of places) pen.fill(oval(x, y, radius, radius * 0.75), lighter(colour, 0.5));
}

export function paintShell(pen: Pen): void {
  pen.shape(oval(0, 0, 55), orange, {
    ...BODY,
    markings() {
      for (let turn = 0; turn < 360; turn += 45)
        pen.at({ turn }, () => pen.fill('M0 0 Q16 -30 0 -60 L22 -56 Q26 -24 0 0 Z', mix(orange, red, 0.7)));
    },
  });
  pen.line(
    'M2 2 C10 2 10 -10 0 -11 C-18 -11 -18 16 2 18 C32 18 32 -26 0 -29 C-42 -29 -44 34 0 38 C28 40 48 22 53 -8',
  );
  pen.shine('M-40 -22 Q-30 -42 -8 -46', 4.5);
}

const SLUG = mix(green, yellow, 0.5);

export const SNAIL: Figure = {
  hide: SLUG,
  box: { x: 8, y: -4, width: 276, height: 112 },
  paint(pen) {
    const slime = 'M-104 22 q0 22 8 22 t8 -20 Z M62 24 q0 12 6 12 t6 -12 Z M96 22 q1 20 7 20 t7 -20 Z';
    pen.shape(slime, lighter(green, 0.45), { line: 2.2 });
    pen.shape(
      `M-124 20 C-112 2 -74 12 -66 -14 C-58 -66 48 -68 58 -16 C64 10 104 12 138 0 C138 22 118 32 102 26
       q-14 10 -28 2 q-14 8 -28 0 H-46 q-14 8 -28 0 q-12 8 -24 -1 Q-120 34 -124 20 Z`,
      SLUG,
      BODY,
    );
    spots(pen, SLUG, [-84, 17, 6], [-102, 19, 3.5], [72, 17, 5], [18, -43, 5]);
    pen.fill(oval(-55, 8, 8, 6), lighter(red, 0.35));
    pen.shine('M-46 -36 Q-34 -47 -16 -48');
  },
  arm: {
    box: { x: 4, y: -22, width: 40, height: 60 },
    joint: { x: 24, y: -44 },
    swing: [14, 62],
    paint(pen) {
      pen.shape('M-7 4 Q-4 -16 2 -32 L9 -30 Q5 -14 7 4 Z', SLUG, { line: 2.6 });
      pen.shape(oval(7, -37, 10), pink, { line: 2.6, shade: 3 });
    },
  },
};

const PLUMAGE = darker(brown, 0.12);

export const OWL: Figure = {
  hide: PLUMAGE,
  box: { x: 0, y: -20, width: 188, height: 140 },
  paint(pen) {
    pen.shape(
      'M0 -58 Q36 -60 54 -54 L84 -78 Q86 -54 76 -36 C92 0 76 30 44 30 H-44 C-76 30 -92 0 -76 -36 Q-86 -54 -84 -78 L-54 -54 Q-36 -60 0 -58 Z',
      PLUMAGE,
      BODY,
    );
    pen.shape(
      'M0 -30 C30 -58 68 -36 64 -2 C62 20 48 29 30 29 H-30 C-48 29 -62 20 -64 -2 C-68 -36 -30 -58 0 -30 Z',
      lighter(brown, 0.72),
      { line: 2.2 },
    );
    pen.mirrored(() => pen.line('M47 -14 l10 -4 M48 -1 h11 M46 11 l9 5 M66 -52 l11 -14', { line: 1.6 }));
    pen.shape('M-14 22 H14 Q10 38 0 46 Q-10 38 -14 22 Z', orange, { line: 2.6, shade: 3 });
    // A mortarboard.
    pen.shape('M-26 -68 H26 V-52 Q0 -45 -26 -52 Z', ink);
    pen.shape('M-52 -70 L-4 -85 L52 -74 L4 -60 Z', lighter(ink, 0.22), { line: 2.6 });
    pen.line('M0 -73 L40 -69 V-56', { line: 2.4, ink: yellow });
    pen.shape('M40 -58 l6 14 h-12 Z', yellow, { line: 1.6 });
  },
  arm: {
    box: { x: 36, y: 12, width: 100, height: 84 },
    joint: { x: 62, y: -22 },
    swing: [14, -48],
    paint(pen) {
      pen.shape(
        'M-8 -14 C24 -32 64 -22 80 6 Q70 14 60 8 Q68 22 64 32 Q50 32 42 22 Q44 38 36 46 Q24 42 20 30 Q14 42 4 44 Z',
        darker(brown, 0.3),
        { shadow: true, shade: 5 },
      );
      pen.line('M22 -8 q2 10 12 8 q4 10 14 6 M18 10 q4 10 13 6', { line: 2.4, ink: lighter(brown, 0.6) });
    },
  },
};

const SQUID = mix(blue, '#1f6f9e', 0.5);

export const KRAKEN: Figure = {
  hide: SQUID,
  box: { x: 0, y: -22, width: 188, height: 144 },
  paint(pen) {
    pen.shape(
      'M0 -88 Q44 -70 78 -82 Q76 -48 50 -34 H-50 Q-76 -48 -78 -82 Q-44 -70 0 -88 Z',
      lighter(SQUID, 0.4),
      { shade: 5 },
    );
    pen.shape(
      'M0 -90 C30 -80 60 -50 62 -12 Q64 4 78 14 Q80 32 60 28 Q50 38 38 28 H-38 Q-50 38 -60 28 Q-80 32 -78 14 Q-64 4 -62 -12 C-60 -50 -30 -80 0 -90 Z',
      SQUID,
      BODY,
    );
    spots(pen, SQUID, [0, -66, 7], [20, -52, 6], [-14, -46, 4], [54, 14, 5], [-56, 14, 5]);
    pen.shine('M-44 -42 Q-34 -64 -16 -75');
    pen.mirrored(() => pen.shape('M8 24 L15 44 L26 24 Z', white, { line: 2.2 }));
  },
  arm: {
    box: { x: 36, y: -16, width: 104, height: 104 },
    joint: { x: 58, y: 12 },
    swing: [16, -32],
    paint(pen) {
      pen.shape(
        'M-10 -12 C14 -4 50 12 58 -16 C62 -34 50 -44 44 -38 C42 -34 48 -32 44 -27 C28 -28 28 -58 50 -62 C84 -62 94 -6 64 18 C44 34 10 26 -10 14 Z',
        SQUID,
        { shadow: true, shade: 5 },
      );
      for (const [x, y, radius] of [
        [24, 14, 5.5],
        [43, 15, 5.5],
        [60, 5, 5],
        [70, -12, 4.5],
        [70, -30, 4],
        [61, -47, 3.2],
      ] as const)
        pen.shape(oval(x, y, radius), lighter(pink, 0.4), { line: 1.5 });
    },
  },
};
