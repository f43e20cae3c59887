import type { Store, StoreProblem } from '../../engine/host/store.ts';
import type { Stores } from '../../engine/host/stores.ts';
import {
  joinRecordings,
  sliceRecording,
  TICKS_PER_CHECK,
  type Recording,
} from '../../engine/replay/recording.ts';
import { readReplay, writeReplay, writingReplay } from '../../engine/replay/replay-text.ts';
import { specOf, type Replay } from '../../engine/replay/replay.ts';
import { finish, type Chore } from '../../engine/sim/chore.ts';
import {
  planOf,
  slotOf,
  UNFINISHED_FORMAT,
  type UnfinishedRun,
  type UnfinishedSlot,
} from '../../entities/progress/unfinished-run.ts';

/** A checkpoint writes only the last chunk or two, so its cost does not grow with the run. */
const CHUNK_TICKS = 2 * TICKS_PER_CHECK;

const chunkKey = (name: number | 'rival'): string => `${UNFINISHED_FORMAT.key}.${name}`;

/** A run's commands, and those of the run that it races. */
export interface Recorded {
  readonly replay: Replay;
  readonly rival?: Replay;
}

const chunkOf = ({ mode, rules, seed }: Replay, recording: Recording, index: number): Replay => ({
  mode,
  rules,
  seed,
  name: '',
  score: 0,
  recording: sliceRecording(recording, index * CHUNK_TICKS, CHUNK_TICKS),
});

/** Packs a chunk, and stores nothing. */
export function* rehearsingCheckpoint(replay: Replay): Chore {
  if (replay.recording) yield* writingReplay(chunkOf(replay, replay.recording, 0));
}

/** The one unfinished run that storage holds: a small record in its store, and its commands in chunks beside it. */
export class Checkpoints {
  private readonly slot: Store<UnfinishedSlot>;

  constructor(private readonly stores: Stores) {
    this.slot = stores.of(UNFINISHED_FORMAT);
  }

  get run(): UnfinishedRun | null {
    return this.slot.latest.run;
  }

  /** Whether `run` is still what is stored: another tab may have written since it was read. */
  holds(run: UnfinishedRun): boolean {
    const stored = this.run;
    return stored !== null && stored.stamp === run.stamp && planOf(stored).id === planOf(run).id;
  }

  /** Why the last write failed. */
  get problem(): StoreProblem {
    return this.slot.problem ?? 'full';
  }

  /** Stores `run` with its commands, of which the first `storedTicks` are there already. */
  write(run: UnfinishedRun, { replay, rival }: Recorded, storedTicks: number): boolean {
    const { recording } = replay;
    // The chunks of a record that can't be read are not ours to replace.
    if (!recording || this.slot.unreadable !== undefined) return false;
    const count = Math.floor(recording.ticks / CHUNK_TICKS) + 1;
    try {
      const storage = this.stores.storage();
      // A tab that needed their room may have cleared the chunks away, and left the record.
      if (storage.getItem(chunkKey(0)) === null) storedTicks = 0;
      if (storedTicks === 0) this.removeChunks();
      if (storedTicks === 0 && rival) storage.setItem(chunkKey('rival'), writeReplay(rival));
      for (let index = Math.floor(storedTicks / CHUNK_TICKS); index < count; index++)
        storage.setItem(chunkKey(index), writeReplay(chunkOf(replay, recording, index)));
    } catch {
      return false;
    }
    return this.slot.replace(slotOf({ ...run, chunks: { count, hasRival: rival !== undefined } }));
  }

  /** Stores `run` as it is, or nothing, and frees the room that the chunks took. */
  replace(run: UnfinishedRun | null): boolean {
    this.removeChunks();
    return this.slot.replace(slotOf(run));
  }

  /** Puts a backup's run in the empty slot. Where storage is full, it waits there in memory. */
  offer(theirs: UnfinishedSlot): void {
    this.slot.update((slot) => (slot.run ? slot : theirs));
  }

  /** Empties the slot at once. A long run has hundreds of chunks, so those are left to the chore. */
  vacate(): Chore {
    this.slot.replace(slotOf(null));
    // Another tab may store its own run meanwhile.
    return this.removingChunks(() => this.run === null);
  }

  removeChunks(): void {
    finish(this.removingChunks(() => true));
  }

  /** From the last, so that whatever is left can be found by counting from 0. */
  private *removingChunks(isWanted: () => boolean): Chore {
    if (this.slot.problem === 'blocked' || this.slot.unreadable !== undefined) return;
    const storage = this.stores.storage();
    const keys = [chunkKey('rival')];
    for (let index = 0; storage.getItem(chunkKey(index)) !== null; index++) keys.push(chunkKey(index));
    for (const key of keys.reverse()) {
      if (!isWanted()) return;
      storage.removeItem(key);
      yield;
    }
  }

  /** Throws if the commands were not kept, or are damaged. */
  read(run: UnfinishedRun): Recorded {
    const { chunks, text = '', rival, outcome } = run;
    if (!chunks)
      return { replay: readReplay(text), rival: rival === undefined ? undefined : readReplay(rival) };
    const chunk = (name: number | 'rival'): Replay =>
      readReplay(this.stores.storage().getItem(chunkKey(name)) ?? '');
    const slices = [];
    for (let index = 0; index < chunks.count; index++) slices.push(chunk(index).recording ?? []);
    const score = outcome?.ranked?.score ?? 0;
    return {
      replay: { ...specOf(planOf(run)), name: '', score, recording: joinRecordings(slices.flat()) },
      rival: chunks.hasRival ? chunk('rival') : undefined,
    };
  }

  /** `read`, or nothing where that fails. */
  tryRead(run: UnfinishedRun): Recorded | undefined {
    try {
      return this.read(run);
    } catch {
      return undefined;
    }
  }

  /** The slot in one piece, for a backup. */
  get whole(): UnfinishedSlot {
    const { run } = this;
    if (!run?.chunks) return this.slot.value;
    const { replay, rival } = this.tryRead(run) ?? {};
    const texts = { text: replay && writeReplay(replay), rival: rival && writeReplay(rival) };
    return slotOf({ ...run, ...texts, chunks: undefined });
  }
}
