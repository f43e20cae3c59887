// Refuses obstacles that would make a level unplayable.
import { overlaps, segment } from '../../../../engine/sim/collision/core.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { CellSize, Obstacle } from '../level.ts';
import { MAX_DEPTH, MAX_OBSTACLES, MAX_POLYGON_POINTS } from '../limits.ts';
import { problem } from '../problem.ts';
import { LevelFault, type Reading } from '../reading.ts';
import type { JsonPath } from './json-document.ts';

export function checkObstacles(
  obstacles: readonly Obstacle[],
  cell: CellSize,
  listPath: JsonPath,
  reading: Reading<JsonPath>,
): void {
  let count = 0;
  const checkOne = (obstacle: Obstacle, path: JsonPath): void => {
    if (++count > MAX_OBSTACLES) {
      throw reading.refusal(path, problem('obstacle.too-many', { most: MAX_OBSTACLES }));
    }
    if (obstacle.type === 'compound') {
      obstacle.parts.forEach((part, index) => checkOne(part, [...path, 'parts', index]));
      return;
    }
    if (obstacle.type === 'polygon') {
      if (obstacle.points.length > MAX_POLYGON_POINTS) {
        throw reading.refusal(path, problem('obstacle.points', { most: MAX_POLYGON_POINTS }));
      }
      if (touchesItself(obstacle.points)) throw new LevelFault(path, problem('obstacle.crossed'));
    }
    const depth =
      obstacle.type === 'circle'
        ? obstacle.centre.y * cell.height + obstacle.radius * cell.width
        : Math.max(...obstacle.points.map(({ y }) => y * cell.height));
    if (depth > MAX_DEPTH) throw new LevelFault(path, problem(`obstacle.low.${obstacle.type}`));
  };
  obstacles.forEach((obstacle, index) => checkOne(obstacle, [...listPath, index]));
}

/** A point given twice in a row, as when the last repeats the first, is no fault. */
function touchesItself(points: readonly Vec[]): boolean {
  const edges = points
    .map((from, index) => segment(from, points[(index + 1) % points.length] ?? from))
    .filter(({ a, b }) => a.x !== b.x || a.y !== b.y);
  return (
    edges.length < 3 ||
    edges.some((edge, at) =>
      edges.slice(at + 2, at === 0 ? -1 : undefined).some((far) => overlaps(edge, far)),
    )
  );
}
