// Refusals of bad input. They take `unknown` because plain JavaScript calls this library too.
import { dot, type Vec } from '../vec.ts';

export function checkVec(value: unknown, name: string): void {
  const { x, y } = (value ?? {}) as Partial<Vec>;
  if (Number.isFinite(x) && Number.isFinite(y)) return;
  throw new RangeError(`${name} needs a finite x and y, but has (${String(x)}, ${String(y)}).`);
}

export function checkSize(value: unknown, name: string): void {
  if (typeof value === 'number' && value >= 0 && value < Infinity) return;
  throw new RangeError(`${name} must be a finite number and not negative, but is ${String(value)}.`);
}

export function checkTurns(value: unknown): void {
  if (Number.isFinite(value)) return;
  throw new RangeError(`A pose's turns must be a finite number, but are ${String(value)}.`);
}

export function checkList(value: unknown, least: number, rule: string): void {
  if (!Array.isArray(value)) throw new TypeError(`${rule}, in an array.`);
  if (value.length < least) throw new RangeError(`${rule}, but has ${value.length}.`);
}

export function checkShape(value: unknown, name: string): void {
  if (typeof value === 'object' && value !== null && 'kind' in value && 'bounds' in value) return;
  throw new TypeError(`${name} must be a shape made by point, segment, circle, rect, polygon or compound.`);
}

export function checkMove(move: Vec): void {
  checkVec(move, 'A move');
  if (dot(move, move) === Infinity) throw new RangeError('A move is too long to measure.');
}

export function checkFilter(value: unknown): void {
  if (value === 'both' || value === 'outside' || value === 'inside') return;
  throw new RangeError(`A filter must be 'outside', 'inside' or 'both', but is ${String(value)}.`);
}
