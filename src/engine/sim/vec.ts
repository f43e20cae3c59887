export interface Vec {
  readonly x: number;
  readonly y: number;
}

export const ZERO: Vec = Object.freeze({ x: 0, y: 0 });
export const UP: Vec = Object.freeze({ x: 0, y: 1 });

export const add = (a: Vec, b: Vec): Vec => ({ x: a.x + b.x, y: a.y + b.y });
export const subtract = (a: Vec, b: Vec): Vec => ({ x: a.x - b.x, y: a.y - b.y });
export const scale = (v: Vec, factor: number): Vec => ({ x: v.x * factor, y: v.y * factor });
export const dot = (a: Vec, b: Vec): number => a.x * b.x + a.y * b.y;
export const cross = (a: Vec, b: Vec): number => a.x * b.y - a.y * b.x;
export const length = (v: Vec): number => Math.sqrt(dot(v, v));

/** The unit vector along `v`, or zero where `v` has no length. */
export function normalise(v: Vec): Vec {
  const size = length(v);
  return size === 0 ? ZERO : { x: v.x / size, y: v.y / size };
}
