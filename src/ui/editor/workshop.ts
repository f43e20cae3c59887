import { strToU8 } from 'fflate';
import type { Store } from '../../engine/host/store.ts';
import { Draft } from '../../entities/bricks/editor/draft.ts';
import { isBlank, setOf, type DraftSet } from '../../entities/bricks/editor/draft-set.ts';
import { blankLevel } from '../../entities/bricks/editor/edits.ts';
import type { Outcome } from '../../entities/bricks/editor/gestures.ts';
import {
  DRAFT_FORMAT,
  keepWork,
  restoreWork,
  type KeptDraft,
} from '../../entities/bricks/editor/kept-draft.ts';
import { faultOf } from '../../entities/bricks/editor/soundness.ts';
import { isLost, replaced, thingsOf, type Thing } from '../../entities/bricks/editor/things.ts';
import { cellSize, type Level } from '../../entities/bricks/levels/level.ts';
import { MAX_FILE_BYTES } from '../../entities/bricks/levels/limits.ts';
import { writeLevelSet } from '../../entities/bricks/levels/write-level-set.ts';
import { newLevelId, saveOwnSet } from '../modes/bricks/library.ts';
import type { Needs } from '../shell/services.ts';
import { boardFor, NO_LENS, type Board } from './board.ts';
import { Hand } from './hand.ts';
import { t, wordFault } from './text.ts';
import { Tools } from './tools.ts';

export const GRID_SIZES = [
  { columns: 8, rows: 10 },
  { columns: 12, rows: 13 },
  { columns: 16, rows: 17 },
  { columns: 20, rows: 21 },
] as const;

export interface Start {
  readonly levels: readonly Level[];
  readonly name?: string;
  /** Saving replaces this entry of the library. */
  readonly id?: string;
}

export interface News {
  readonly text: string;
  readonly isProblem?: boolean;
}

/** Room for the names that a set is given as it is saved. */
const SPARE_BYTES = 8192;

export const fitsAFile = ({ levels, name }: Start): boolean =>
  strToU8(writeLevelSet(levels, name)).length <= MAX_FILE_BYTES - SPARE_BYTES;

/** The draft and the tools. The draft outlasts the visit. */
export class Workshop {
  readonly tools = new Tools();
  readonly hand: Hand = new Hand(this);
  readonly store: Store<KeptDraft>;
  /** What to start on, once the player has said what to do with unsaved work. */
  waiting: Start | undefined;
  draft = new Draft(setOf(blankLevel(GRID_SIZES[1])));
  /** The outcome of the last action, shown until the next. */
  news: News | undefined;
  /** The entry of the library that saving replaces. */
  private id: string | undefined;
  /** The id and levels as they last were, for an undo that brings back a cleared level. */
  private lastTie: { readonly id: string; readonly levels: readonly Level[] } | undefined;
  /** The id that the draft takes in the library while it has no other. */
  private spareId: string;
  /** The stored draft that this tab last wrote or loaded, and so may replace. */
  private knownFile: string | undefined;
  /** The draft as it was opened or last saved. */
  private original: DraftSet | undefined;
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

  /** The draft as it is saved, shared or tested: with names, and no stray spaces. */
  get set(): DraftSet {
    const { name, levels, index } = this.draft.set;
    const count = levels.length;
    return {
      index,
      name: count > 1 ? name.trim() || t('set.untitled') : '',
      levels: levels.map((level, at) => ({
        ...level,
        name: level.name.trim() || t('untitled', { count, number: at + 1 }),
        author: level.author.trim(),
      })),
    };
  }

  /** The open level of `set`. */
  get level(): Level {
    return this.set.levels[this.draft.set.index] as Level;
  }

  /** The thing whose handles and dials are on show. */
  get chosen(): Thing | undefined {
    return thingsOf(this.draft.level).find((thing) => thing === this.tools.held);
  }

  get board(): Board {
    const { tools, draft } = this;
    const isArranging = tools.isStamping || (!tools.usesSwatch && thingsOf(draft.level).length > 0);
    return boardFor(draft.level, isArranging, tools.lens);
  }

  /** Whether starting another level would lose something. */
  get hasUnsavedWork(): boolean {
    return this.hasChanges && !this.draft.set.levels.every(isBlank);
  }

  isEditing({ id }: Start): boolean {
    return id !== undefined && id === this.id;
  }

  /** An empty level, by the same author. */
  get newLevel(): Level {
    return blankLevel(GRID_SIZES[1], this.draft.level.author);
  }

  /** Starts on other levels, or a blank one. If that would lose work, it waits instead. */
  askToBegin(start: Start = { levels: [this.newLevel] }): void {
    if (this.hasUnsavedWork) this.waiting = start;
    else this.begin(start);
  }

  /** Returns whether a level was waiting. */
  keepEditing(): boolean {
    const { waiting } = this;
    this.waiting = undefined;
    return waiting !== undefined;
  }

  /** Puts other levels in the draft's place. */
  begin({ levels, name = '', id }: Start): void {
    this.waiting = undefined;
    this.draft = new Draft({ name, levels, index: 0 });
    this.id = id;
    this.lastTie = undefined;
    this.spareId = newLevelId(this.needs);
    this.original = this.draft.set;
    this.tools.lens = NO_LENS;
    this.keep();
  }

  /** Tries `outcome` on the draft, or else returns what is wrong with it. */
  attempt({ level, chosen }: Outcome): News | undefined {
    if (level !== this.draft.level) {
      const fault = faultOf(level);
      if (fault) return { text: wordFault(fault), isProblem: true };
      if (chosen && isLost(chosen, cellSize(level))) return { text: t('fault.outside'), isProblem: true };
    }
    this.draft.attempt(level);
    this.tools.held = chosen;
    return undefined;
  }

  /** Makes `outcome` one step and keeps it, or else says why not. */
  apply(outcome: Outcome): void {
    const refusal = this.attempt(outcome);
    this.draft.commit();
    this.keep();
    this.news = refusal ?? this.news;
  }

  removeChosen(): void {
    if (this.chosen) this.apply({ level: replaced(this.draft.level, this.chosen) });
  }

  /** Undoes or redoes a step. A chosen thing stays chosen if the step only changed it. */
  travel(way: 'undo' | 'redo'): void {
    const { draft, tools, hand } = this;
    hand.lift();
    const before = thingsOf(draft.level);
    draft[way]();
    const after = thingsOf(draft.level);
    if (tools.held && after.length === before.length) tools.held = after[before.indexOf(tools.held)];
    this.keep();
  }

  /** Call after each change to the draft. */
  keep(): void {
    const { draft } = this;
    const isTooLarge = draft.canUndo && !fitsAFile(draft.set);
    if (isTooLarge) draft.retract();
    this.followTie();
    this.news = this.rescueOtherDraft();
    if (isTooLarge) this.news = { text: t('too-large'), isProblem: true };
    const kept = keepWork({ set: draft.set, id: this.id, hasChanges: this.hasChanges }, this.spareId);
    this.kept = kept;
    this.knownFile = kept.draft?.file;
    this.store.update(() => kept);
  }

  /** Returns whether the library stored it. */
  save(): boolean {
    const { id, problem } = saveOwnSet(this.needs, this.set, this.id ?? this.spareId);
    if (id === this.spareId) this.spareId = newLevelId(this.needs);
    this.id = id;
    if (problem === undefined) this.original = this.draft.set;
    this.keep();
    this.news = { text: problem ?? t('saved'), isProblem: problem !== undefined };
    return problem === undefined;
  }

  private get hasChanges(): boolean {
    const { levels, name } = this.draft.set;
    return levels !== this.original?.levels || name !== this.original.name;
  }

  /** What is drawn on an emptied grid is another level, and must not replace the saved one. */
  private followTie(): void {
    const { levels } = this.draft.set;
    if (levels.every(isBlank)) this.id = undefined;
    else if (levels === this.lastTie?.levels) this.id ??= this.lastTie.id;
    if (this.id !== undefined) this.lastTie = { id: this.id, levels };
  }

  /** Storage holds one draft, so another tab's unsaved one moves to the library before this one takes its place. */
  private rescueOtherDraft(): News | undefined {
    const stored = this.store.latest;
    if (!stored.draft?.hasChanges || stored.draft.file === this.knownFile) return undefined;
    const set = restoreWork(stored)?.set;
    if (!set || set.levels.every(isBlank)) return undefined;
    const { problem } = saveOwnSet(this.needs, set, stored.draft.spareId);
    return { text: problem ?? t('other-draft'), isProblem: problem !== undefined };
  }

  private takeUpStored(): void {
    this.hand.cancel();
    this.knownFile = this.store.value.draft?.file;
    const work = restoreWork(this.store.value);
    if (work) this.draft = new Draft(work.set);
    this.id = work?.id;
    this.followTie();
    this.original = work?.hasChanges ? undefined : this.draft.set;
    this.kept = undefined;
  }
}
