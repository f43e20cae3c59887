// Motion to and fro. A position depends only on the tick, however late in the run the part was laid.
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { CoursePart } from '../course-part.ts';
import { onPage, patrolPosition } from '../patrol.ts';
import type { CourseBehaviour, Site } from './course-behaviour.ts';

interface PatrolOptions {
  /** Pixels a tick. */
  readonly speed: number;
  /** The furthest that it goes to each side of its place. Across the page by default. */
  readonly reach?: number;
  readonly swings?: boolean;
}

interface LiftOptions {
  /** Pixels a tick. */
  readonly speed: number;
  readonly height: number;
  /** It stays this far below the top of a jump from the step below, so that nobody has to wait for it. */
  readonly margin?: number;
}

/** Sideways. */
export const patrol = ({ speed, reach = PAGE_WIDTH, swings = false }: PatrolOptions): CourseBehaviour => ({
  name: 'patrol',
  laid(part, site) {
    const { x, width } = part;
    const { min, max } = onPage(width);
    const range = { min: Math.max(min, x - reach), max: Math.min(max, x + reach) };
    part.patrol = { ...range, start: x, velocity: drawVelocity(speed, site), swings };
  },
  catchUp: placeSideways,
  tick: (part, { tick }) => placeSideways(part, tick),
});

/** Up from its place, and back. */
export const lift = ({ speed, height, margin = 0 }: LiftOptions): CourseBehaviour => ({
  name: 'lift',
  laid(part, site) {
    const range = { min: part.y, max: Math.min(part.y + height, site.jumpTop - margin) };
    const start = site.random.integer(range.min, range.max);
    part.lift = { ...range, start, velocity: drawVelocity(speed, site), swings: true };
  },
  catchUp: placeVertically,
  tick: (part, { tick }) => placeVertically(part, tick),
});

/** For a part whose own `laid` gives it both paths. */
export const followsPaths: Pick<CourseBehaviour, 'catchUp' | 'tick'> = {
  catchUp: placeOnPaths,
  tick: (part, { tick }) => placeOnPaths(part, tick),
};

function placeOnPaths(part: CoursePart, tick: number): void {
  placeSideways(part, tick);
  placeVertically(part, tick);
}

const drawVelocity = (speed: number, { random, speedFactor }: Site): number =>
  (random.chance(0.5) ? speed : -speed) * speedFactor;

function placeSideways(part: CoursePart, tick: number): void {
  if (!part.patrol) return;
  part.previousX = patrolPosition(part.patrol, tick - 1);
  part.x = patrolPosition(part.patrol, tick);
}

function placeVertically(part: CoursePart, tick: number): void {
  if (!part.lift) return;
  part.previousY = patrolPosition(part.lift, tick - 1);
  part.y = patrolPosition(part.lift, tick);
}
