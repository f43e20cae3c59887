// From a hand's path to outlines. All is in pixels.
import { clamp } from '../../../engine/sim/scalar.ts';
import { add, dot, length, normalise, scale, subtract, type Vec } from '../../../engine/sim/vec.ts';
import { MAX_POLYGON_POINTS } from '../levels/limits.ts';

const BAR_THICKNESS = 14;
/** A hand's tremor, which is no corner. */
const TREMOR = 2.5;
/** A path is a loop if the gap between its ends is under this share of its length. */
const LOOP_GAP = 0.25;
/** The most corners that are taken off a loop which overshoots its start. */
const OVERSHOOT = 4;

const distance = (a: Vec, b: Vec): number => length(subtract(a, b));

const legsOf = (path: readonly Vec[]): [Vec, Vec][] =>
  path.slice(1).map((to, index) => [path[index] as Vec, to]);

function distanceToLeg(point: Vec, from: Vec, to: Vec): number {
  const leg = subtract(to, from);
  const share = clamp(dot(subtract(point, from), leg) / (dot(leg, leg) || 1), 0, 1);
  return distance(point, add(from, scale(leg, share)));
}

/** The path's ends and its most telling corners, `most` points in all. */
function simplified(path: readonly Vec[], most: number): Vec[] {
  const kept = [0, path.length - 1];
  const at = (index: number | undefined): Vec => path[index ?? 0] as Vec;
  while (kept.length < most) {
    let worst = { index: 0, place: 0, miss: TREMOR };
    let place = 1;
    for (const [index, point] of path.entries()) {
      if (index > (kept[place] ?? Infinity)) place++;
      const miss = distanceToLeg(point, at(kept[place - 1]), at(kept[place]));
      if (miss > worst.miss) worst = { index, place, miss };
    }
    if (worst.index === 0) break;
    kept.splice(worst.place, 0, worst.index);
  }
  return kept.map(at);
}

/** The outline of a thick line along `spine`. */
export function ribbon(spine: readonly Vec[]): Vec[] {
  const side = (sign: number): Vec[] =>
    spine.map((point, index) => {
      const before = normalise(subtract(point, spine[index - 1] ?? point));
      const along = normalise(add(before, normalise(subtract(spine[index + 1] ?? point, point))));
      return add(point, scale({ x: -along.y, y: along.x }, (sign * BAR_THICKNESS) / 2));
    });
  return [...side(1), ...side(-1).reverse()];
}

/**
 * What a path may be taken for, best first, each as a list of outlines: a filled loop, a thick line, and, since
 * those may cross themselves, a chain of bars.
 */
export function readingsOf(path: readonly Vec[]): Vec[][][] {
  const loop = simplified(path, MAX_POLYGON_POINTS);
  const travelled = legsOf(loop).reduce((total, leg) => total + distance(...leg), 0);
  const isLoop = distance(loop[0] as Vec, loop.at(-1) as Vec) < travelled * LOOP_GAP;
  const loops = Array.from({ length: isLoop ? OVERSHOOT + 1 : 0 }, (_, cut) =>
    loop.slice(0, loop.length - cut),
  );
  const spine = simplified(path, MAX_POLYGON_POINTS / 2);
  return [
    ...loops.filter((points) => points.length > 2).map((points) => [points]),
    [ribbon(spine)],
    legsOf(spine).map(ribbon),
  ];
}
