// The editor never holds a level that its own file could not give back.
import { Refusal, type Problem } from '../../../engine/sim/problem.ts';
import { deviceFault, motionFault } from '../levels/faults.ts';
import type { Level } from '../levels/level.ts';
import { SECONDS } from '../levels/limits.ts';
import { readLevels } from '../levels/read-level-set.ts';
import { writeLevelSet } from '../levels/write-level-set.ts';
import type { GridSize } from './edits.ts';
import { isMover, isObstacle, type Mover, type Thing } from './things.ts';

/** Why the reader would refuse the level. No arrangement of bricks is a fault, so they are spared the trip. */
export function faultOf(level: Level): Problem | undefined {
  try {
    readLevels(writeLevelSet([{ ...level, name: '', author: '', hint: undefined, bricks: [] }]));
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return rootOf(error.problem);
    throw error;
  }
}

const rootOf = (problem: Problem): Problem =>
  typeof problem.values.cause === 'object' ? rootOf(problem.values.cause) : problem;

const isTooFast = (mover: Mover, size: GridSize): boolean =>
  (isObstacle(mover) ? motionFault(mover, size) : deviceFault(mover, size))?.id === 'motion.fast';

/** A thing that has grown, or whose rail has, takes as many more seconds as keep it under the speed limit. */
export function slowedToLimit(thing: Thing, size: GridSize): Thing {
  if (!isMover(thing) || !isTooFast(thing, size)) return thing;
  const { slide, turn } = thing;
  if (Math.max(slide?.seconds ?? 0, turn?.seconds ?? 0) >= SECONDS.most) return thing;
  const slower = {
    ...thing,
    ...(slide && { slide: { ...slide, seconds: slide.seconds + 1 } }),
    ...(turn && { turn: { ...turn, seconds: turn.seconds + 1 } }),
  };
  return slowedToLimit(slower, size);
}
