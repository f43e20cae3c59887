import type { Level } from '../levels/level.ts';
import type { Brush } from './brush.ts';
import { cellsBetween, mirrorOf, paint, type Cell } from './edits.ts';

export const MAX_UNDO_STEPS = 200;

interface Stroke {
  readonly brush: Brush;
  readonly isMirrored: boolean;
  readonly before: Level;
  at: Cell;
}

/** A level being edited, with its history. A whole stroke is one step. */
export class Draft {
  private readonly past: Level[] = [];
  private future: Level[] = [];
  private stroke: Stroke | undefined;

  constructor(public level: Level) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** A stroke may start, wander and end outside the grid. */
  beginStroke(brush: Brush, at: Cell, isMirrored = false): void {
    this.endStroke();
    this.stroke = { brush, isMirrored, before: this.level, at };
    this.extendStroke(at);
  }

  extendStroke(to: Cell): void {
    const { stroke, level } = this;
    if (!stroke) return;
    const cells = cellsBetween(stroke.at, to);
    const mirrored = stroke.isMirrored ? cells.map((cell) => mirrorOf(level, cell)) : [];
    this.level = paint(level, stroke.brush, [...cells, ...mirrored]);
    stroke.at = to;
  }

  endStroke(): void {
    if (this.stroke) this.remember(this.stroke.before);
    this.stroke = undefined;
  }

  /** Makes `change` as one step. */
  edit(change: (level: Level) => Level): void {
    this.endStroke();
    const before = this.level;
    this.level = change(before);
    this.remember(before);
  }

  /** Not a step: undo and redo leave the name and author as they are. */
  sign(words: Partial<Pick<Level, 'name' | 'author'>>): void {
    this.endStroke();
    this.level = { ...this.level, ...words };
  }

  undo(): void {
    this.endStroke();
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.endStroke();
    this.travel(this.future, this.past);
  }

  private travel(from: Level[], to: Level[]): void {
    const level = from.pop();
    if (!level) return;
    to.push(this.level);
    this.level = { ...level, name: this.level.name, author: this.level.author };
  }

  private remember(before: Level): void {
    if (before === this.level) return;
    this.past.push(before);
    if (this.past.length > MAX_UNDO_STEPS) this.past.shift();
    this.future = [];
  }
}
