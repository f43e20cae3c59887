import { overlaps, type Shape } from '../../../engine/sim/collision/core.ts';
import { overlapsPosed } from '../../../engine/sim/collision/posed.ts';
import type { Obstructions, Solid } from '../../balls/ball-world.ts';

export const isClearOf = (shape: Shape, solid: Solid): boolean =>
  solid.blocks?.(shape.bounds) === false ||
  !(solid.posed ? overlapsPosed(shape, solid.posed) : overlaps(shape, solid.shape));

/** Whether no brick or solid is there. */
export const isFree = (shape: Shape, world: Obstructions): boolean =>
  world.solids.every((solid) => isClearOf(shape, solid)) &&
  world.bricksWithin(shape.bounds).every((brick) => !overlaps(shape, brick.shape));
