import { paintEye, type Mood } from '../climb/monsters/face.ts';
import type { Pen } from '../pen.ts';

/** Two eyes under a frown, centred on the origin. */
export function paintGlare(pen: Pen, mood: Mood, radius: number, apart = radius * 1.15): void {
  for (const side of [-1, 1]) paintEye(pen, mood, side * apart, 0, radius);
  if (mood === 'dead') return;
  const brow = `M${apart - radius * 0.95} ${-radius * 0.5} L${apart + radius * 1.05} ${-radius * 1.3}`;
  pen.mirrored(() => pen.line(brow, { line: Math.max(3, radius * 0.42) }));
}
