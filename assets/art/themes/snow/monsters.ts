import type { Mood } from '../../climb/monsters/face.ts';
import { darker, lighter, mix, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { box, oval } from '../../shapes.ts';
import { billow } from '../billow.ts';
import { paintGlare } from '../glare.ts';

const { blue, brown, green, ink, orange, red, violet, white, yellow } = PALETTE;
const COAT = mix(ink, blue, 0.18);
const FROST = { line: 2, ink: lighter(blue, 0.15) };

function paintCrest(pen: Pen): void {
  pen.shape('M2 -4 L24 -20 L22 -13 L36 -15 L29 -8 L38 -4 L20 -4 Z', yellow, { line: 1.8 });
}

/** A rockhopper, with its flippers raised by `flap` degrees. */
const penguin = (mood: Mood, flap: number) =>
  drawing(132, 96, (pen) => {
    pen.mirrored(() => {
      pen.at({ x: 29, y: -4, turn: -flap }, () =>
        pen.shape('M-4 -4 Q16 2 10 30 Q-4 22 -4 -4 Z', COAT, { line: 2.4 }),
      );
      pen.shape('M4 40 Q14 26 30 40 Z', orange, { line: 2.2 });
    });
    pen.shape('M0 -40 C34 -40 30 -10 35 12 C38 44 -38 44 -35 12 C-30 -10 -34 -40 0 -40 Z', COAT, {
      markings: () => pen.shape(oval(0, 18, 25, 24), white, { line: 0, shade: 9 }),
    });
    pen.at({ y: -17 }, () => {
      paintGlare(pen, mood, 9.5);
      pen.mirrored(() => paintCrest(pen));
    });
    pen.shape('M-11 -6 Q0 -13 11 -6 L0 8 Z', orange, { line: 2.2 });
  });

/** On its belly, to the left. */
const slidingPenguin = drawing(136, 96, (pen) => {
  pen.shape('M44 12 L62 -6 L65 10 Z M44 24 L65 16 L62 32 Z', orange, { line: 2.2 });
  pen.shape('M-50 8 C-50 -26 -10 -26 14 -18 C60 -10 62 38 14 39 H-16 C-40 38 -50 28 -50 8 Z', COAT, {
    markings: () => pen.shape(oval(2, 38, 46, 19), white, { line: 0, shade: 12 }),
  });
  pen.shape('M2 2 Q20 -34 42 -32 Q36 -4 14 8 Z', lighter(COAT, 0.15), { line: 2.4 });
  pen.shape('M-44 6 L-65 17 L-42 22 Z', orange, { line: 2.2 });
  pen.at({ x: -30, y: 0 }, () => {
    paintGlare(pen, 'rest', 8.5);
    paintCrest(pen);
  });
});

function paintHat(pen: Pen, rim?: string): void {
  const outline = 'M-13 -14 H13 L11 7 H21 V13 H-21 V7 H-11 Z';
  if (rim) pen.line(outline, { line: 10, ink: rim });
  pen.shape(outline, COAT, { line: 2.2, markings: () => pen.fill(box(0, 3, 23, 6, 0), yellow) });
  pen.shine('M-7 -10 V-3', 2.2);
}

type Hat = 'worn' | 'raised' | 'thrown';

/** It faces left. */
const snowman = (mood: Mood, hat: Hat) =>
  drawing(132, 136, (pen) => {
    const twig = { line: 4, ink: darker(brown, 0.4) };
    const wave = mood === 'wiggle' ? 5 : 0;
    pen.line(
      hat === 'thrown'
        ? 'M-26 16 L-60 12 m8 1 l-7 -9 m7 9 l-6 8'
        : `M-26 18 L-54 ${wave} m7 4 l-1 -12 m1 12 l-11 3`,
      twig,
    );
    pen.line(
      hat === 'raised' ? 'M26 16 L50 0 L46 -34' : `M26 18 L54 ${8 - wave} m-7 3 l3 -12 m-3 12 l10 5`,
      twig,
    );
    pen.shape('M-26 56 C-56 36 -36 -2 0 -2 C36 -2 56 36 26 56 Z', white, { shade: 10 });
    pen.fill(`${oval(-6, 26, 3.4)} ${oval(-7, 38, 3.4)} ${oval(-5, 49, 3)}`);
    pen.shape(oval(0, -16, 29, 26), white, { shade: 6 });
    pen.shape('M14 8 l14 -2 l5 26 l-14 2 Z', green, {
      line: 2.2,
      markings: () => pen.line('M14 19 h20 M14 27 h20', { ink: white }),
    });
    pen.shape('M-25 0 Q0 14 25 0 L27 9 Q0 23 -27 9 Z', green, { line: 2.2 });
    pen.at({ x: -3, y: -22 }, () => paintGlare(pen, mood, 8.5));
    pen.line('M-14 0 l5 -4 l5 4 l5 -4 l5 4 l5 -5', { line: 2.4 });
    pen.shape('M-3 -16 Q2 -11 -3 -7 L-38 -8 Z', orange, { line: 2 });
    if (hat === 'worn') pen.at({ x: 5, y: -49, turn: 10 }, () => paintHat(pen));
    if (hat === 'raised') pen.at({ x: 41, y: -47, turn: 30 }, () => paintHat(pen));
  });

const avalancheFace = (isRoaring: boolean) =>
  drawing(246, 170, (pen) => {
    pen.shape(billow(12, 108, 70, 9), white, { shade: 10 });
    pen.at({ y: -26 }, () => paintGlare(pen, isRoaring ? 'rest' : 'wiggle', 20, 34));
    const drop = isRoaring ? 74 : 36;
    pen.shape(`M-70 10 Q0 -6 70 10 C62 ${drop} -62 ${drop} -70 10 Z`, darker(violet, 0.7), {
      markings() {
        pen.fill(oval(0, 60, 30, 18), red);
        for (let x = -60; x < 60; x += 20)
          pen.shape(`M${x} 0 l10 ${Math.abs(x + 10) > 40 ? 30 : 21} L${x + 20} 0 Z`, '#c5f2f8', {
            line: 1.8,
          });
      },
    });
  });

const snowball = drawing(64, 64, (pen) => {
  const outline = billow(11, 23, 23, 5);
  pen.line(outline, { line: 10, ink: red });
  pen.shape(outline, white, { shade: 7 });
  pen.line('M0 0 c5 -5 -5 -9 -8 -2 c-3 11 16 14 19 0 c2 -9 -6 -15 -13 -14', FROST);
  pen.fill(`${oval(-13, 8, 2)} ${oval(9, 14, 1.6)}`, PALETTE.faded);
});

export const SNOW_MONSTERS = {
  'penguin-0': penguin('rest', 12),
  'penguin-1': penguin('wiggle', 28),
  'penguin-flapping': penguin('rest', 105),
  'penguin-sliding': slidingPenguin,
  'penguin-dead': penguin('dead', 70),
  'snowman-0': snowman('rest', 'worn'),
  'snowman-1': snowman('wiggle', 'worn'),
  'snowman-aiming': snowman('rest', 'raised'),
  'snowman-bare': snowman('rest', 'thrown'),
  'snowman-dead': snowman('dead', 'thrown'),
  'top-hat': drawing(74, 58, (pen) => pen.at({ scale: 1.3 }, () => paintHat(pen, red))),
  drift: drawing(146, 146, (pen) => {
    pen.shape(billow(9, 62, 62), white, { shade: 12 });
    pen.line('M-34 18 q6 20 28 16 M14 -34 q20 0 22 20', FROST);
  }),
  'avalanche-glaring': avalancheFace(false),
  'avalanche-roaring': avalancheFace(true),
  snowball,
};
