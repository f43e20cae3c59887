import type { Frame } from '../../../../../engine/render/atlas.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { clamp } from '../../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../../engine/sim/units.ts';
import { smoothstep } from '../../../../views/animation.ts';

/** The outer share of a light's reach, over which it fades. */
const FRINGE = 0.5;
/** Squares beyond each edge of the page, which a shake may bring into view. */
const SPARE = 1;

/** How dark it is at the corners of a grid of squares that covers the page. Places are in the world. */
export class LightField {
  private readonly columns: number;
  private readonly rows: number;
  private readonly shades: Float32Array;
  private readonly corners: [number, number, number, number] = [0, 0, 0, 0];
  private readonly left: number;
  private bottom = 0;

  constructor(private readonly cell: number) {
    this.left = -SPARE * cell;
    this.columns = Math.ceil(PAGE_WIDTH / cell) + 2 * SPARE + 1;
    this.rows = Math.ceil(PAGE_HEIGHT / cell) + 2 * SPARE + 2;
    this.shades = new Float32Array(this.columns * this.rows);
  }

  /** Puts out every light. */
  reset(cameraY: number): void {
    this.bottom = (Math.floor(cameraY / this.cell) - SPARE) * this.cell;
    this.shades.fill(1);
  }

  light(x: number, y: number, reach: number, strength = 1): void {
    const { cell, columns, shades } = this;
    const lastRow = this.rowAt(y + reach);
    const lastColumn = this.columnAt(x + reach);
    for (let row = this.rowAt(y - reach); row <= lastRow; row++) {
      for (let column = this.columnAt(x - reach); column <= lastColumn; column++) {
        const distance = Math.sqrt(
          (this.left + column * cell - x) ** 2 + (this.bottom + row * cell - y) ** 2,
        );
        if (distance >= reach) continue;
        const at = row * columns + column;
        shades[at] =
          this.shade(at) * (1 - strength * smoothstep(Math.min(1, (1 - distance / reach) / FRINGE)));
      }
    }
  }

  /** From 0 in full light to 1 in none. */
  darknessAt(x: number, y: number): number {
    return this.shade(this.rowAt(y) * this.columns + this.columnAt(x));
  }

  /** `frame` is one square in size. */
  draw(batch: SpriteBatch, frame: Frame, alpha: number): void {
    const { cell, columns, corners } = this;
    for (let row = 0; row < this.rows - 1; row++) {
      for (let column = 0; column < columns - 1; column++) {
        const at = row * columns + column;
        corners[0] = alpha * this.shade(at + columns);
        corners[1] = alpha * this.shade(at + columns + 1);
        corners[2] = alpha * this.shade(at);
        corners[3] = alpha * this.shade(at + 1);
        batch.blend(frame, this.left + column * cell, this.bottom + row * cell, corners);
      }
    }
  }

  private shade(at: number): number {
    return this.shades[at] ?? 1;
  }

  private rowAt(y: number): number {
    return clamp(Math.round((y - this.bottom) / this.cell), 0, this.rows - 1);
  }

  private columnAt(x: number): number {
    return clamp(Math.round((x - this.left) / this.cell), 0, this.columns - 1);
  }
}
