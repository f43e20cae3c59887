import type { Vec } from '../sim/vec.ts';

/** A rectangle on a screen or a sheet, by its top-left corner, with y down. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Size = Pick<Box, 'width' | 'height'>;

export const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

export const centreOf = ({ x, y, width, height }: Box): Vec => ({ x: x + width / 2, y: y + height / 2 });

export const grow = ({ x, y, width, height }: Box, margin: number): Box =>
  box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);

export const contains = ({ x, y, width, height }: Box, at: Vec): boolean =>
  at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;

export const intersects = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The least box that holds both. */
export function union(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return box(x, y, Math.max(a.x + a.width, b.x + b.width) - x, Math.max(a.y + a.height, b.y + b.height) - y);
}

/** What lies in both, which may be nothing. */
export function overlap(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return box(x, y, Math.max(0, right - x), Math.max(0, bottom - y));
}

/** Whole rows from the top of `area` that cover about `size`, and what is left below them. */
export function topBand(area: Box, size: number): { readonly band: Box; readonly rest?: Box } {
  const rows = Math.ceil(size / area.width);
  if (rows >= area.height) return { band: area };
  const { x, y, width, height } = area;
  return { band: box(x, y, width, rows), rest: box(x, y + rows, width, height - rows) };
}

/** Where `inner`, measured on a sheet, lies once that sheet is scaled and put at `origin`. */
export const placeOn = (origin: Vec, scale: number, inner: Box): Box =>
  box(origin.x + inner.x * scale, origin.y + inner.y * scale, inner.width * scale, inner.height * scale);
