import { darker, PALETTE, STEEL } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { oval } from '../../shapes.ts';
import { paintEye, paintTongue, type Mood } from './face.ts';

/** The jaws of this staple remover are drawn about their hinge, pointing left. */
const HINGE = { x: 47, y: 18 };
const GAPE: Record<Mood, number> = { rest: 17, wiggle: 10, dead: 5 };
const METAL = { line: 2.3 };

function paintUpperJaw(pen: Pen, mood: Mood): void {
  pen.shape(
    'M-106 -14 Q-108 2 -97 12 Q-96 0 -89 -5 L-81 4 L-74 -5 L-66 3 L-59 -5 L-51 2 L-44 -5 H0 V-14 Z',
    PALETTE.white,
    METAL,
  );
  paintEye(pen, mood, -47, -41, 12);
  pen.shape(
    'M-106 -10 C-116 -14 -114 -33 -99 -34 C-86 -35 -80 -29 -66 -31 C-40 -36 -24 -46 -4 -40 C14 -34 18 -12 12 2 Q-10 -10 -106 -10 Z',
    PALETTE.orange,
    { shadow: true, shade: 6 },
  );
  pen.shine('M-88 -26 Q-74 -22 -58 -25');
  pen.fill(oval(-102, -24, 2.2, 3));
  pen.line('M-1 -28 q5 4 5 10 M-8 -22 q3 3 3 7', { line: 1.6 });
  paintEye(pen, mood, -26, -39, 14);
  if (mood !== 'dead') pen.line('M-60 -53 L-43 -48 M-38 -47 L-13 -56', { line: 5 });
}

function paintLowerJaw(pen: Pen): void {
  pen.shape(
    'M-103 10 Q-104 -6 -92 -14 Q-92 -4 -86 2 L-78 -6 L-71 2 L-63 -5 L-56 2 L-48 -4 L-42 2 H0 V10 Z',
    PALETTE.white,
    METAL,
  );
  pen.shape('M-104 5 Q-30 7 10 -6 C22 4 16 23 0 23 H-92 C-108 23 -114 7 -104 5 Z', PALETTE.orange, {
    shadow: true,
    shade: 7,
  });
}

export function snapper(mood: Mood) {
  const gape = GAPE[mood];
  return drawing(148, 128, (pen) => {
    for (const x of [-28, 34])
      pen.shape(`M${x - 13} 47 C${x - 13} 34 ${x + 11} 34 ${x + 11} 47 Z`, STEEL, METAL);
    pen.at(HINGE, () => {
      pen.shape(`M0 8 H-76 Q-60 -6 -76 ${-12 - gape * 1.3} L0 -14 Z`, darker(PALETTE.red, 0.55), METAL);
      if (mood !== 'dead')
        pen.shape('M-20 6 C-34 -16 -52 -2 -68 -11 C-72 0 -56 8 -40 8 Z', PALETTE.red, METAL);
      paintLowerJaw(pen);
      pen.at({ turn: gape }, () => paintUpperJaw(pen, mood));
      if (mood === 'dead') paintTongue(pen, -70, 3);
      pen.shape(oval(2, 1, 10), STEEL, { shade: 3 });
      pen.line('M-3 5 L7 -3', METAL);
    });
  });
}
