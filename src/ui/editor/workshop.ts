import { Draft } from '../../entities/bricks/editor/draft.ts';
import { blankLevel } from '../../entities/bricks/editor/edits.ts';
import {
  DRAFT_FORMAT,
  keepWork,
  restoreWork,
  type KeptDraft,
} from '../../entities/bricks/editor/kept-draft.ts';
import type { Level } from '../../entities/bricks/levels/level.ts';
import { newLevelId, saveOwnLevel } from '../modes/bricks/library.ts';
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

/** The draft and the tools. The draft outlasts the visit. */
export class Workshop {
  readonly tools = new Tools();
  readonly store: Store<KeptDraft>;
  /** The level to start on, once the player has said what to do with unsaved work. */
  waiting: Start | undefined;
  draft = new Draft(blankLevel(GRID_SIZES[1]));
  /** The outcome of the last action, shown until the next. */
  news: News | undefined;
  /** The level of the library that saving replaces. */
  private id: string | undefined;
  /** The id and bricks as they last were, for an undo that brings back a cleared level. */
  private lastTie: { readonly id: string; readonly bricks: Level['bricks'] } | undefined;
  /** The id that the draft takes in the library while it has no other. */
  private spareId: string;
  /** The stored draft that this tab last wrote or loaded, and so may replace. */
  private knownFile: string | undefined;
  /** The draft as it was opened or last saved. */
  private original: Level | undefined;
  /** What this tab last stored. Cleared when it loads a draft from another tab or a backup. */
  private kept: KeptDraft | undefined;

  constructor(
    private readonly needs: Needs<'stores' | 'environment'>,
    until: AbortSignal,
  ) {
    this.store = needs.stores.of(DRAFT_FORMAT);
    this.spareId = newLevelId(needs);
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
    this.lastTie = undefined;
    this.spareId = newLevelId(this.needs);
    this.original = level;
    this.keep();
  }

  /** Call after each change to the draft. */
  keep(): void {
    const { level } = this.draft;
    this.followTie(level);
    this.news = this.rescueOtherDraft();
    const kept = keepWork({ level, id: this.id, hasChanges: level !== this.original }, this.spareId);
    this.kept = kept;
    this.knownFile = kept.draft?.file;
    this.store.update(() => kept);
  }

  /** Returns whether the library stored it. */
  save(): boolean {
    const { id, problem } = saveOwnLevel(this.needs, this.level, this.id ?? this.spareId);
    if (id === this.spareId) this.spareId = newLevelId(this.needs);
    this.id = id;
    if (problem === undefined) this.original = this.draft.level;
    this.keep();
    this.news = { text: problem ?? t('saved'), isProblem: problem !== undefined };
    return problem === undefined;
  }

  /** What is drawn on an emptied grid is another level, and must not replace the saved one. */
  private followTie({ bricks }: Level): void {
    if (bricks.length === 0) this.id = undefined;
    else if (bricks === this.lastTie?.bricks) this.id ??= this.lastTie.id;
    if (this.id !== undefined) this.lastTie = { id: this.id, bricks };
  }

  /** Storage holds one draft, so another tab's unsaved one moves to the library before this one takes its place. */
  private rescueOtherDraft(): News | undefined {
    const stored = this.store.latest;
    if (!stored.draft?.hasChanges || stored.draft.file === this.knownFile) return undefined;
    const level = restoreWork(stored)?.level;
    if (!level || level.bricks.length === 0) return undefined;
    const { problem } = saveOwnLevel(this.needs, level, stored.draft.spareId);
    return { text: problem ?? t('other-draft'), isProblem: problem !== undefined };
  }

  private takeUpStored(): void {
    this.knownFile = this.store.value.draft?.file;
    const work = restoreWork(this.store.value);
    if (work) this.draft = new Draft(work.level);
    this.id = work?.id;
    this.followTie(this.draft.level);
    this.original = work?.hasChanges ? undefined : this.draft.level;
    this.kept = undefined;
  }
}
