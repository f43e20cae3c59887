import { length, normalise, type Vec } from '../vec.ts';
import { type Contact, earlier, type Filter } from './contact.ts';
import { overlaps } from './overlaps.ts';
import { castBoxes } from './pairs/boxes.ts';
import { castLines } from './pairs/lines.ts';
import type { Shape } from './shapes.ts';
import { simplify } from './simplify.ts';

export function cast(mover: Shape, move: Vec, target: Shape, filter: Filter = 'both'): Contact | null {
  const path = { direction: normalise(move), length: length(move) };
  if (path.length === 0) return null;
  const [a, b] = [simplify(mover), simplify(target)];
  if ((a.kind === 'point' || a.kind === 'segment') && (b.kind === 'point' || b.kind === 'segment')) {
    return filter === 'inside' ? null : castLines(a, path, b, 'outside');
  }
  if ((a.kind === 'point' || a.kind === 'rect') && (b.kind === 'point' || b.kind === 'rect')) {
    if (filter !== 'both') return castBoxes(a, path, b, filter);
    return earlier(castBoxes(a, path, b, 'outside'), overlaps(a, b) ? castBoxes(a, path, b, 'inside') : null);
  }
  throw new Error(`No cast yet for ${a.kind} against ${b.kind}.`);
}
