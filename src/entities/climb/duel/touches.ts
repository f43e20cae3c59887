import type { Entity } from '../../../engine/sim/entity.ts';
import { wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';

/** The short way round the page. */
export const across = (from: number, to: number): number => Math.abs(wrappedOffset(from, to, PAGE_WIDTH));

/** Whether the two boxes overlap by more than `inset` both ways. */
export const touches = (one: Entity, other: Entity, inset = 0): boolean =>
  across(one.x, other.x) + inset < (one.width + other.width) / 2 &&
  Math.abs(one.y - other.y) + inset < (one.height + other.height) / 2;
