// The collision shapes of the climb's boxes.
import { rect, segment, type Shape } from '../../engine/sim/collision/core.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { Size } from './rules/climb-rules.ts';

/** A moving box, placed by its centre. Every entity is one. */
export interface Box extends Size, Vec {
  readonly previousX: number;
  readonly previousY: number;
}

export const shrunk = ({ width, height }: Size, inset: number): Size => ({
  width: width - 2 * inset,
  height: height - 2 * inset,
});

/** The shape of a box of `size` with its centre `at` a place. */
export type Outline = (size: Size, at: Vec) => Shape;

export const body: Outline = ({ width, height }, { x, y }) =>
  rect({ x: x - width / 2, y: y - height / 2 }, { x: width, y: height });

export const topEdge: Outline = ({ width, height }, { x, y }) => level(x, y + height / 2, width);

export const bottomEdge: Outline = ({ width, height }, { x, y }) => level(x, y - height / 2, width);

const level = (x: number, y: number, width: number): Shape =>
  segment({ x: x - width / 2, y }, { x: x + width / 2, y });
