// Any shape against any other, by delegating to the pieces of their outlines.
import { add, scale } from '../../vec.ts';
import { boundsFit } from '../bounds.ts';
import { type Contact, earlier, mirrored, type PairCast } from '../contact.ts';
import { outlineOf } from '../outline/outline.ts';
import { isWithin, reachesInto } from '../outline/relations.ts';
import type { Surface } from '../outline/surface.ts';
import { near, touches } from '../outline/touches.ts';
import type { Path } from '../path.ts';
import { type Line, point, type Shape, translate } from '../shapes.ts';
import { TOLERANCE } from '../tolerance.ts';
import { LINES } from './lines.ts';
import type { Pair } from './pair.ts';

const castOutlines: PairCast<Shape, Shape> = (mover, path, target, side) =>
  side === 'outside'
    ? enter(mover, path, target)
    : earlier(leave(mover, path, target), uncover(mover, path, target, side));

function enter(mover: Shape, path: Path, target: Shape): Contact | null {
  const first = touchesOn(mover, path, target, outlineOf(target).outside).reduce(earlier, null);
  return crossings(outlineOf(mover).lines, path, outlineOf(target).lines).reduce(earlier, first);
}

/** The first touch on the target's inner surface at which the mover is wholly within it. */
function leave(mover: Shape, path: Path, target: Shape): Contact | null {
  if (!boundsFit(mover.bounds, target.bounds)) return null;
  const found = touchesOn(mover, path, target, outlineOf(target).inside).sort(
    (a, b) => a.distance - b.distance,
  );
  const exit = found.find(({ distance }) =>
    isWithin(translate(mover, scale(path.direction, distance)), target),
  );
  if (!exit) return null;
  const ties = found.filter(({ distance }) => Math.abs(distance - exit.distance) <= TOLERANCE);
  return { ...(ties.reduce(earlier, null) ?? exit), side: 'inside' };
}

const uncover = mirrored(leave);

function touchesOn(mover: Shape, path: Path, target: Shape, surface: Surface): Contact[] {
  const move = scale(path.direction, path.length);
  const inTheWay = near(surface, mover.bounds, scale(move, -1));
  if (inTheWay.pieces.length === 0 && inTheWay.corners.length === 0) return [];
  return touches(near(outlineOf(mover).outside, target.bounds, move), path, inTheWay);
}

/** Parts with no area also meet end on, which no edge sees. A joint between two in line is not an end. */
function crossings(movers: readonly Line[], path: Path, targets: readonly Line[]): Contact[] {
  const isJoint = (lines: readonly Line[], probe: Line): boolean =>
    lines.some((line) => LINES.overlap(probe, line));
  return movers
    .flatMap((mover) => targets.flatMap((target) => LINES.cast(mover, path, target, 'outside') ?? []))
    .filter(({ point: at, normal, distance }) => {
      const step = scale(normal, 3 * TOLERANCE);
      const onMover = add(at, scale(path.direction, -distance));
      return (
        !isJoint(targets, point(add(at, step))) && !isJoint(movers, point(add(onMover, scale(step, -1))))
      );
    });
}

const outlinesOverlap = (a: Shape, b: Shape): boolean =>
  reachesInto(a, b) ||
  reachesInto(b, a) ||
  outlineOf(a).lines.some((line) => outlineOf(b).lines.some((other) => LINES.overlap(line, other)));

export const OUTLINES: Pair<Shape, Shape> = { cast: castOutlines, overlap: outlinesOverlap };
