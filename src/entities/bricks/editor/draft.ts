import type { Level } from '../levels/level.ts';
import { levelOf, withLevel, type DraftSet } from './draft-set.ts';

export const MAX_UNDO_STEPS = 200;

interface Step {
  readonly before: DraftSet;
  readonly after: DraftSet;
  /** Steps in a row that have the same topic are one. */
  readonly topic?: string;
}

/** A set of levels being edited, with its history. */
export class Draft {
  private readonly past: Step[] = [];
  private future: Step[] = [];
  /** The set as it was, while an edit is being tried. */
  private untried: DraftSet | undefined;

  constructor(public set: DraftSet) {}

  get level(): Level {
    return levelOf(this.set);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Shows `level` in place of the open one. All that is tried before `commit` is one step. */
  attempt(level: Level): void {
    this.untried ??= this.set;
    this.set = withLevel(this.untried, level);
  }

  commit(): void {
    if (this.untried) this.remember(this.untried);
    this.untried = undefined;
  }

  abandon(): void {
    this.set = this.untried ?? this.set;
    this.untried = undefined;
  }

  /** Changes the open level, as one step. Give each letter of a typed word the same `topic`. */
  edit(change: (level: Level) => Level, topic?: string): void {
    this.arrange((set) => withLevel(set, change(levelOf(set))), topic);
  }

  /** Changes the set, as one step. */
  arrange(change: (set: DraftSet) => DraftSet, topic?: string): void {
    this.commit();
    const before = this.set;
    this.set = change(before);
    this.remember(before, topic);
  }

  /** Opens another level of the set, which is no step. */
  turnTo(index: number): void {
    this.commit();
    this.set = { ...this.set, index };
  }

  /** Opens the level that the step was made on, as does `redo`. */
  undo(): void {
    this.set = this.travel(this.past, this.future)?.before ?? this.set;
  }

  redo(): void {
    this.set = this.travel(this.future, this.past)?.after ?? this.set;
  }

  /** An undo that can't be redone. */
  retract(): void {
    this.set = this.travel(this.past, [])?.before ?? this.set;
  }

  private travel(from: Step[], to: Step[]): Step | undefined {
    this.commit();
    const step = from.pop();
    if (step) to.push({ before: step.before, after: step.after });
    return step;
  }

  private remember(before: DraftSet, topic?: string): void {
    if (before === this.set) return;
    const last = this.past.at(-1);
    const goesOn = topic !== undefined && last?.topic === topic && last.after === before;
    if (goesOn) this.past.pop();
    this.past.push({ before: goesOn ? last.before : before, after: this.set, topic });
    if (this.past.length > MAX_UNDO_STEPS) this.past.shift();
    this.future = [];
  }
}
