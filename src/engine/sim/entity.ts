import type { EntityView } from './game.ts';

/** A box in the world, known by its centre, that remembers where the tick found it. */
export abstract class Entity {
  abstract readonly kind: string;
  abstract readonly variant: string;
  // Declared and not defined: V8 allocates at each write of a number to a field that began as undefined.
  declare readonly id: number;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  /** Sweeps start from here, and drawing interpolates from here. */
  declare previousX: number;
  declare previousY: number;
  /** Takes no further part, and is freed when the tick ends. */
  declare gone: boolean;

  constructor(id: number, x: number, y: number, width: number, height: number) {
    this.id = id;
    this.x = this.previousX = x;
    this.y = this.previousY = y;
    this.width = width;
    this.height = height;
    this.gone = false;
  }

  get left(): number {
    return this.x - this.width / 2;
  }

  get right(): number {
    return this.x + this.width / 2;
  }

  get bottom(): number {
    return this.y - this.height / 2;
  }

  get top(): number {
    return this.y + this.height / 2;
  }

  beginTick(): void {
    this.previousX = this.x;
    this.previousY = this.y;
  }

  toView(): EntityView {
    const { id, kind, variant, x, y, width, height } = this;
    return { id, kind, variant, x, y, width, height };
  }
}

/** Removes the items that are gone, in place and keeping the order. */
export function freeGone(items: { readonly gone: boolean }[]): void {
  let kept = 0;
  for (const item of items) if (!item.gone) items[kept++] = item;
  if (kept < items.length) items.length = kept;
}
