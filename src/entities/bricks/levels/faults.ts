// What would make a level of version 2 unplayable. The reader asks, and so can an editor.
import type { Shape } from '../../../engine/sim/collision/core.ts';
import { pose, toWorld } from '../../../engine/sim/collision/pose.ts';
import type { Problem } from '../../../engine/sim/problem.ts';
import { ZERO, type Vec } from '../../../engine/sim/vec.ts';
import { moves, type Device, type March, type Motion } from './devices.ts';
import { cellSize, FIELD_TOP, type CellSize, type Level, type Obstacle } from './level.ts';
import { MAX_DEPTH, MAX_SURFACE_SPEED } from './limits.ts';
import { problem } from './problem.ts';
import { shapeOf } from './shapes.ts';
import { extremesOf, topSpeedOf, trackOf } from './track.ts';

type GridSize = Pick<Level, 'columns' | 'rows'>;

/** The angles at which a turning shape's lowest point is looked for. */
const TURN_STEPS = 48;
/** In pixels, so that rounding never refuses what is exactly at a limit. */
const SLACK = 1e-6;

export const motionFault = (obstacle: Obstacle, size: GridSize): Problem | undefined =>
  moves(obstacle) ? trackFault(obstacle, shapeOf(obstacle, cellSize(size)), cellSize(size)) : undefined;

export function deviceFault(device: Device, size: GridSize): Problem | undefined {
  const cell = cellSize(size);
  const isOffPage = ({ x, y }: Vec): boolean => x < 0 || x > size.columns || y < 0;
  if (('centre' in device ? [device.centre] : [device.from, device.to]).some(isOffPage)) {
    return problem('device.off-page', { columns: size.columns });
  }
  if ('from' in device && device.from.x === device.to.x && device.from.y === device.to.y) {
    return problem('device.no-length');
  }
  return trackFault('centre' in device && device.type !== 'well' ? device : {}, shapeOf(device, cell), cell);
}

/** `others` are the marches before it. */
export function marchFault(march: March, others: readonly March[], size: GridSize): Problem | undefined {
  const { firstRow, lastRow, speed } = march;
  if (firstRow > lastRow || lastRow >= size.rows) return problem('march.rows', { last: size.rows - 1 });
  if (others.some((other) => other.firstRow <= lastRow && other.lastRow >= firstRow)) {
    return problem('march.twice');
  }
  return speedFault(Math.abs(speed) * cellSize(size).width);
}

function trackFault(motion: Motion, shape: Shape, cell: CellSize): Problem | undefined {
  const track = trackOf(motion, shape, cell);
  const extremes = extremesOf(shape);
  const lowest = Array.from({ length: track.turn ? TURN_STEPS + 1 : 1 }, (_, step) => {
    const turned = pose(ZERO, (track.turns * step) / TURN_STEPS, track.pivot);
    return Math.min(...extremes.map(({ centre, radius }) => toWorld(centre, turned).y - radius));
  });
  const excess = FIELD_TOP - Math.min(...lowest) - Math.min(track.rail.y, 0) - MAX_DEPTH;
  if (excess > SLACK) return problem('motion.low', { cells: Math.ceil((10 * excess) / cell.height) / 10 });
  return speedFault(topSpeedOf(track, shape));
}

const speedFault = (speed: number): Problem | undefined =>
  speed > MAX_SURFACE_SPEED + SLACK
    ? problem('motion.fast', { speed: Math.ceil(speed), most: MAX_SURFACE_SPEED })
    : undefined;
