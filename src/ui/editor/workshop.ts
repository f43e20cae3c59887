import { Draft } from '../../entities/bricks/editor/draft.ts';
import { blankLevel } from '../../entities/bricks/editor/edits.ts';
import {
  DRAFT_FORMAT,
  keepWork,
  restoreWork,
  type KeptDraft,
} from '../../entities/bricks/editor/kept-draft.ts';
import type { Level } from '../../entities/bricks/levels/level.ts';
import { saveOwnLevel } from '../modes/bricks/library.ts';
import { t } from './text.ts';
import { Tools } from './tools.ts';
import type { Store } from '../../engine/host/store.ts';
import type { Needs } from '../shell/services.ts';

export const GRID_SIZES = [
  { columns: 8, rows: 10 },
  { columns: 12, rows: 13 },
  { columns: 16, rows: 17 },
  { columns: 20, rows: 21 },
] as const;

export interface Start {
  readonly level: Level;
  /** Saving replaces this level of the library. */
  readonly id?: string;
}

export interface News {
  readonly text: string;
  readonly isProblem?: boolean;
}

/** The draft and the tools. They outlast the editor's screens, and the draft outlasts the visit. */
export class Workshop {
  readonly tools = new Tools();
  readonly store: Store<KeptDraft>;
  /** The level to start on, once the player has said what to do with unsaved work. */
  waiting: Start | undefined;
  draft = new Draft(blankLevel(GRID_SIZES[1]));
  /** The outcome of the last action, shown until the next. */
  news: News | undefined;
  private id: string | undefined;
  /** The draft as it was opened or last saved. */
  private original: Level | undefined;
  /** What this tab last stored. Cleared when it loads a draft from another tab or a backup. */
  private kept: KeptDraft | undefined;

  constructor(
    private readonly needs: Needs<'stores' | 'environment'>,
    until: AbortSignal,
  ) {
    this.store = needs.stores.of(DRAFT_FORMAT);
    this.takeUpStored();
    // A draft from a backup or another tab takes the place of this one, but never of unsaved edits made here.
    this.store.changed.listen(() => {
      if (!this.kept || (this.store.value !== this.kept && !this.hasUnsavedWork)) this.takeUpStored();
    }, until);
  }

  /** The draft as it is saved, shared or tested: with a name, and no stray spaces. */
  get level(): Level {
    const { level } = this.draft;
    return { ...level, name: level.name.trim() || t('untitled'), author: level.author.trim() };
  }

  /** Whether starting another level would lose something. */
  get hasUnsavedWork(): boolean {
    const { level } = this.draft;
    return level !== this.original && level.bricks.length > 0;
  }

  isEditing({ id }: Start): boolean {
    return id !== undefined && id === this.id;
  }

  /** Starts on another level, or a blank one. If that would lose work, it waits instead. */
  askToBegin(start: Start = { level: blankLevel(GRID_SIZES[1], this.draft.level.author) }): void {
    if (this.hasUnsavedWork) this.waiting = start;
    else this.begin(start);
  }

  /** Returns whether a level was waiting. */
  keepEditing(): boolean {
    const { waiting } = this;
    this.waiting = undefined;
    return waiting !== undefined;
  }

  /** Puts another level in the draft's place. */
  begin({ level, id }: Start): void {
    this.waiting = undefined;
    this.draft = new Draft(level);
    this.id = id;
    this.original = level;
    this.keep();
  }

  /** Call after each change to the draft. */
  keep(): void {
    const { level } = this.draft;
    const kept = keepWork({ level, id: this.id, hasChanges: level !== this.original });
    this.kept = kept;
    this.store.update(() => kept);
    this.news = undefined;
  }

  /** Returns whether the library stored it. */
  save(): boolean {
    const { id, problem } = saveOwnLevel(this.needs, this.level, this.id);
    this.id = id;
    if (problem === undefined) this.original = this.draft.level;
    this.keep();
    this.news = { text: problem ?? t('saved'), isProblem: problem !== undefined };
    return problem === undefined;
  }

  private takeUpStored(): void {
    const work = restoreWork(this.store.value);
    if (work) this.draft = new Draft(work.level);
    this.id = work?.id;
    this.original = work?.hasChanges ? undefined : this.draft.level;
    this.kept = undefined;
  }
}
