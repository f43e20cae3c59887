import { PALETTE } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { cross, oval } from '../../shapes.ts';

/** A monster's frames: two that it wiggles between, and one for its defeat. */
export type Mood = 'rest' | 'wiggle' | 'dead';

export function paintEye(pen: Pen, mood: Mood, x: number, y: number, radius: number): void {
  pen.shape(oval(x, y, radius, radius * 1.06), PALETTE.white, { line: 2.4 });
  if (mood === 'dead') {
    pen.line(cross(x, y, radius * 0.42), { line: Math.min(3.2, radius * 0.32) });
    return;
  }
  const pupilX = x + radius * (mood === 'rest' ? -0.16 : 0.16);
  pen.fill(oval(pupilX, y + radius * 0.2, radius * 0.44));
  pen.fill(oval(pupilX + radius * 0.14, y + radius * 0.04, radius * 0.14), PALETTE.white);
}

/** A tongue that lolls from the given point. */
export function paintTongue(pen: Pen, x: number, y: number): void {
  pen.at({ x, y, turn: -12 }, () => {
    pen.shape('M-7 0 Q0 -2 7 0 C10 19 -10 19 -7 0 Z', PALETTE.pink, { line: 2.2 });
    pen.line('M0 1 V8', { line: 1.4 });
  });
}
