import { darker, PALETTE, STEEL } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { oval } from '../../shapes.ts';
import { paintEye, paintTongue, type Mood } from './face.ts';

/** The jaws of this staple remover are drawn about their hinge, pointing left. */
const HINGE = { x: 47, y: 19 };
const GAPE: Record<Mood, number> = { rest: 17, wiggle: 10, dead: 3 };
const METAL = { line: 2.3 };

function paintUpperJaw(pen: Pen, mood: Mood, worn?: (pen: Pen) => void): void {
  pen.shape(
    'M-106 -14 Q-109 2 -99 11 Q-97 -3 -89 -10 H-80 L-71 3 L-63 -9 L-54 2 L-46 -9 V-14 Z',
    PALETTE.white,
    METAL,
  );
  pen.shape(
    'M-106 -10 C-116 -14 -114 -33 -99 -34 C-86 -35 -80 -29 -66 -31 C-40 -36 -24 -46 -4 -40 C14 -34 18 -12 12 2 Q-10 -10 -106 -10 Z',
    PALETTE.orange,
    { shadow: true, shade: 6 },
  );
  pen.shine('M-93 -28 Q-82 -24 -70 -24');
  pen.fill(oval(-102, -24, 2.2, 3));
  pen.line('M-1 -28 q5 4 5 10 M-8 -22 q3 3 3 7', { line: 1.6 });
  worn?.(pen);
  paintEye(pen, mood, -50, -35, 12);
  paintEye(pen, mood, -28, -35, 14);
  if (mood !== 'dead') pen.line('M-61 -47 L-45 -42 M-39 -43 L-16 -52', { line: 5 });
}

function paintLowerJaw(pen: Pen): void {
  pen.shape('M-97 10 Q-98 -4 -88 -12 Q-87 0 -80 6 L-72 -4 L-64 6 V10 Z', PALETTE.white, METAL);
  pen.shape('M-104 5 Q-30 7 10 -6 C22 4 16 23 0 23 H-92 C-108 23 -114 7 -104 5 Z', PALETTE.orange, {
    shadow: true,
    shade: 7,
  });
}

interface Dress {
  /** Degrees. */
  readonly gape?: number;
  readonly size?: readonly [width: number, height: number];
  /** These are painted about the hinge: on the upper jaw, and between the jaws. */
  readonly worn?: (pen: Pen) => void;
  readonly held?: (pen: Pen) => void;
}

export function snapper(mood: Mood, { gape = GAPE[mood], size = [148, 128], worn, held }: Dress = {}) {
  return drawing(...size, (pen) => {
    for (const x of [-28, 34])
      pen.shape(`M${x - 15} 48 C${x - 16} 33 ${x + 13} 33 ${x + 12} 48 Z`, PALETTE.yellow, METAL);
    pen.at(HINGE, () => {
      pen.shape(`M0 8 H-100 Q-88 -8 -99 ${-14 - gape * 1.7} L0 -14 Z`, darker(PALETTE.red, 0.8), METAL);
      if (mood !== 'dead') pen.shape('M-14 6 C-24 -12 -58 -10 -60 8 Z', PALETTE.red, METAL);
      held?.(pen);
      paintLowerJaw(pen);
      pen.at({ turn: gape }, () => paintUpperJaw(pen, mood, worn));
      if (mood === 'dead') paintTongue(pen, -70, 3);
      pen.shape(oval(2, 1, 10), STEEL, { shade: 3 });
      pen.line('M-3 5 L7 -3', METAL);
    });
  });
}
