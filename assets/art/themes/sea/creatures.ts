import { paintEye, paintTongue, type Mood } from '../../climb/monsters/face.ts';
import { darker, lighter, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { around, box, oval, polygon } from '../../shapes.ts';

const FINE = { line: 2.3 };
const BELLY = lighter(PALETTE.yellow, 0.7);

function paintSpots(
  pen: Pen,
  spots: readonly (readonly [number, number])[],
  radius: number,
  colour: string,
): void {
  for (const [x, y] of spots) pen.fill(oval(x, y, radius), colour);
}

/** It faces left. It gulps before it swells. */
const puffer = (mood: Mood, isGulping = false) =>
  drawing(124, 104, (pen) => {
    const [rx, ry] = isGulping ? [42, 39] : [40, 31];
    pen.at({ x: 34, turn: mood === 'wiggle' ? 14 : -8 }, () =>
      pen.shape('M0 0 L22 -17 Q16 0 22 17 Z', PALETTE.orange, FINE),
    );
    pen.shape(polygon(around(28, rx, ry, (index) => (index % 2 ? 0.9 : 1.2))), PALETTE.white, { line: 2 });
    pen.shape(oval(0, 0, rx, ry), PALETTE.yellow, {
      shade: 6,
      markings() {
        pen.fill(oval(-2, ry, rx, ry * 0.75), BELLY);
        paintSpots(
          pen,
          [
            [12, -20],
            [24, -10],
            [26, -22],
          ],
          3.4,
          PALETTE.brown,
        );
      },
    });
    pen.shape('M10 4 L27 -1 Q29 10 23 17 Z', PALETTE.orange, { line: 2 });
    paintEye(pen, mood, -28, -13, 9);
    paintEye(pen, mood, -10, -11, 12);
    if (mood !== 'dead') pen.line('M-37 -24 L-26 -19 M-19 -20 L2 -27', { line: 4 });
    pen.shape(oval(-35, 9, isGulping ? 11 : 8, isGulping ? 13 : 6), PALETTE.red, FINE);
    pen.fill(oval(-36, 9, isGulping ? 6 : 4, isGulping ? 8 : 1.4));
  });

/** The radius of its spines as drawn. */
export const PUFFED_ART_RADIUS = 100;

const puffed = drawing(210, 210, (pen) => {
  const radius = PUFFED_ART_RADIUS;
  pen.shape(polygon(around(40, radius, radius, (index) => (index % 2 ? 0.7 : 1))), PALETTE.white, {
    ink: PALETTE.red,
    line: 3.5,
  });
  pen.shape(oval(0, 0, 77), PALETTE.yellow, {
    shade: 11,
    markings() {
      pen.fill(oval(0, 72, 84, 56), BELLY);
      paintSpots(
        pen,
        [
          [-20, -60],
          [8, -64],
          [34, -54],
          [54, -34],
          [-50, -42],
        ],
        4.5,
        PALETTE.brown,
      );
    },
  });
  pen.mirrored(() => {
    pen.shape(oval(24, -18, 17), PALETTE.white, FINE);
    pen.fill(oval(19, -15, 4));
    pen.line('M8 -32 L40 -43', { line: 5 });
    pen.fill(oval(42, 13, 13, 9), PALETTE.pink);
    pen.shape('M62 14 L90 4 Q96 24 80 42 Z M68 16 L86 15 M68 20 L82 30', PALETTE.orange, FINE);
    pen.line('M16 4 Q10 15 16 26 M24 48 l4 8 l4 -10', { line: 2 });
  });
  pen.shape(oval(0, 15, 8, 6), PALETTE.red, FINE);
  pen.shine('M-64 -14 Q-62 -28 -56 -34');
});

const BOLT = 'M3 -15 L-8 2 H-1 L-4 15 L8 -4 H1 Z';

/** It rears out of a jar, and faces left. */
const eel = (mood: Mood, isCharged = false) =>
  drawing(134, 126, (pen) => {
    const skin = isCharged ? PALETTE.yellow : PALETTE.violet;
    const bend = mood === 'wiggle' ? 6 : 0;
    const body = `M4 30 C${-34 + bend} 4 ${46 - bend} 6 30 -22 Q22 -36 0 -32`;
    pen.line(body, { line: 28 });
    pen.line(body, { line: 22, ink: skin });
    pen.line(body, { line: 5, ink: isCharged ? PALETTE.white : PALETTE.yellow, dash: [2, 11] });
    pen.shape('M-22 22 H28 L24 29 Q44 38 34 52 H-28 Q-38 38 -18 29 Z', PALETTE.brown, {
      shadow: true,
      shade: 6,
      markings: () => pen.line('M-32 43 l8 -6 l8 6 l8 -6 l8 6 l8 -6 l8 6 l8 -6 l8 6', { line: 1.8 }),
    });
    const gape = isCharged ? 14 : 5;
    pen.shape(`M0 -34 L-42 -30 L-38 ${gape - 24} L0 -20 Z`, darker(PALETTE.red, 0.7), { line: 0 });
    pen.shape(`M8 -26 L-42 ${gape - 26} Q-36 ${gape - 10} 10 -16`, skin);
    pen.shape('M-42 -31 l4 9 l4 -9 l4 8 l4 -8 l4 7 l4 -7 Z', PALETTE.white, { line: 1.5 });
    pen.shape('M12 -44 C-8 -56 -48 -46 -48 -31 L4 -28', skin);
    if (mood === 'dead') paintTongue(pen, -32, -22);
    paintEye(pen, mood, -12, -42, 10);
    if (mood !== 'dead') pen.line('M-25 -48 L-1 -55', { line: 4 });
    if (!isCharged) return;
    for (const [x, y, turn] of [
      [50, -38, 30],
      [50, 8, 70],
      [-40, 12, -50],
    ] as const)
      pen.at({ x, y, turn }, () => pen.shape(BOLT, PALETTE.yellow, { line: 2 }));
  });

const sparks = drawing(144, 76, (pen) => {
  const zigzag =
    'M-64 8 L-54 -14 L-44 6 L-30 -28 L-20 4 L-6 -18 L4 8 L20 -30 L30 4 L44 -20 L50 6 L64 -8 L56 26 L34 16 L14 30 L-8 18 L-30 29 L-44 18 L-58 27 Z';
  pen.shape(zigzag, `${PALETTE.yellow}c0`, { ink: PALETTE.red, line: 3.5 });
});

const OCTOPUS = lighter(PALETTE.red, 0.1);
const SUCKER = lighter(PALETTE.pink, 0.6);

/** A sailor, with its arms curled under it. */
const octopus = (curl: number, isCross = false) =>
  drawing(232, 212, (pen) => {
    pen.mirrored(() => {
      for (const arm of [
        `M34 24 C70 44 ${104 + curl} 30 98 ${2 - curl} Q90 -12 80 ${-curl}`,
        `M26 30 C44 66 ${84 - curl} 84 90 ${56 + curl} Q88 46 78 52`,
        `M10 34 C8 70 ${22 + curl} 100 44 ${88 - curl} Q50 80 42 76`,
      ]) {
        pen.line(arm, { line: 20 });
        pen.line(arm, { line: 14, ink: OCTOPUS });
        pen.line(arm, { line: 5, ink: SUCKER, dash: [0.5, 11] });
      }
    });
    pen.shape(
      'M-44 34 C-48 14 -66 0 -64 -30 C-60 -92 60 -92 64 -30 C66 0 48 14 44 34 Q0 54 -44 34 Z',
      OCTOPUS,
      {
        shade: 10,
        markings: () =>
          paintSpots(
            pen,
            [
              [44, -44],
              [52, -26],
              [34, -32],
              [-48, -24],
            ],
            5,
            PALETTE.orange,
          ),
      },
    );
    pen.shine('M-52 -38 Q-47 -54 -36 -61');
    pen.mirrored(() => {
      pen.shape(oval(22, -4, 17, 16), isCross ? PALETTE.yellow : PALETTE.white, FINE);
      pen.fill(box(20, 0, 17, isCross ? 5 : 9, 2.5));
      pen.line(isCross ? 'M4 -12 L42 -28' : 'M6 -21 L40 -23', { line: 6 });
    });
    if (isCross) pen.shape(oval(0, 27, 9, 10), PALETTE.ink, FINE);
    else pen.line('M-14 25 Q2 34 16 21');
    pen.at({ x: 10, y: -74, turn: 10 }, () => {
      pen.shape('M-24 -8 C-20 -30 20 -30 24 -8 Z', PALETTE.white, FINE);
      pen.shape('M-36 -12 Q0 -6 36 -12 L30 6 Q0 12 -30 6 Z', PALETTE.white, {
        markings: () => pen.line('M-34 -2 Q0 5 34 -2', { line: 5, ink: PALETTE.hopper }),
      });
    });
  });

/** It reaches to the right, from beyond the page's edge. */
const arm = drawing(264, 84, (pen) => {
  pen.shape(
    'M-128 -22 C-80 -34 -50 -10 0 -14 C40 -18 70 -4 98 -10 C110 -14 106 -26 96 -24 C100 -42 130 -30 122 -6 C112 20 50 14 6 18 C-50 24 -80 14 -128 28 Z',
    OCTOPUS,
    {
      shadow: true,
      shade: 7,
    },
  );
  for (let sucker = 0; sucker < 9; sucker++)
    pen.shape(oval(sucker * 25 - 108, 19 - sucker * 0.9, 8.5 - sucker / 2), SUCKER, { line: 2 });
  pen.shine('M-104 -17 Q-80 -18 -56 -11');
});

export const SEA_CREATURES = {
  'puffer-0': puffer('rest'),
  'puffer-1': puffer('wiggle'),
  'puffer-gulping': puffer('rest', true),
  'puffer-dead': puffer('dead'),
  puffed,
  'eel-0': eel('rest'),
  'eel-1': eel('wiggle'),
  'eel-charged': eel('rest', true),
  'eel-dead': eel('dead'),
  sparks,
  /** Stretched along each joint of an arc. */
  crackle: {
    ...drawing(16, 10, (pen) =>
      pen.shape(box(0, 0, 40, 6, 0), PALETTE.yellow, { ink: PALETTE.red, line: 2.4 }),
    ),
    bleeds: true,
  },
  octopus: octopus(4),
  'octopus-cross': octopus(-5, true),
  arm,
};
