import { boxesOverlap } from './pairs/boxes.ts';
import { linesOverlap } from './pairs/lines.ts';
import type { Shape } from './shapes.ts';

export function overlaps(a: Shape, b: Shape): boolean {
  if ((a.kind === 'point' || a.kind === 'segment') && (b.kind === 'point' || b.kind === 'segment')) {
    return linesOverlap(a, b);
  }
  if ((a.kind === 'point' || a.kind === 'rect') && (b.kind === 'point' || b.kind === 'rect')) {
    return boxesOverlap(a, b);
  }
  throw new Error(`No overlap test yet for ${a.kind} and ${b.kind}.`);
}
