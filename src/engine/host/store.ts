import { NewerVersionError, type StoredFormat } from '../sim/stored-format.ts';
import { Signal } from './signal.ts';

export type StoreProblem = 'blocked' | 'full' | 'damaged' | 'newer';

/** A getter, because merely naming `localStorage` throws where it is blocked. */
export type StorageSource = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

type Change<Value> = (value: Value) => Value;

/**
 * One value kept across visits. It works on in memory whatever the storage does, and never
 * overwrites what it could not read unless it is told to start afresh.
 */
export class Store<Value> {
  value: Value;
  /** Why the value is not being saved. */
  problem: StoreProblem | undefined;
  /** What is stored, while that is damaged or newer. */
  unreadable: string | undefined;
  readonly changed = new Signal();
  /** Sent after `changed`, when the change was another tab's. */
  readonly writtenElsewhere = new Signal();
  private unsaved: Change<Value>[] = [];

  constructor(
    private readonly format: StoredFormat<Value>,
    private readonly storage: StorageSource = () => localStorage,
    /** Where other tabs' writes are announced. Node has no such place. */
    tabs: Partial<EventTarget> = globalThis,
  ) {
    this.value = this.read() ?? format.empty;
    tabs.addEventListener?.('storage', (event) => {
      // No key means that the whole storage was cleared.
      if (((event as StorageEvent).key ?? format.key) !== format.key) return;
      this.sync();
      this.changed.send();
      this.writtenElsewhere.send();
    });
  }

  /**
   * Applies `change` to what is stored now, which another tab may have added to, and returns whether that was
   * saved. While storage is full a change may be applied again, so a second time must add nothing.
   */
  update(change: Change<Value>): boolean {
    this.unsaved.push(change);
    const stored = this.sync();
    if (stored === undefined) this.value = change(this.value);
    // An earlier change that does not fit must not hold back a smaller one.
    const isSaved =
      this.unsaved.length === 0 ||
      (stored !== undefined && this.unsaved.length > 1 && this.put(change(stored)));
    this.changed.send();
    return isSaved;
  }

  /** `update`, but a change that can't be saved now is forgotten. */
  tryUpdate(change: Change<Value>): boolean {
    const stored = this.sync();
    if (stored === undefined || !this.put(change(stored))) return false;
    this.sync();
    this.changed.send();
    return true;
  }

  /** Stores `value` now, in place of all that went before, or else changes nothing. */
  replace(value: Value): boolean {
    if (this.read() === undefined || !this.write(value)) return false;
    this.value = value;
    this.changed.send();
    return true;
  }

  get hasUnsaved(): boolean {
    return this.unsaved.length > 0;
  }

  /** The value with what another tab has written, whether or not the browser has told of it yet. */
  get latest(): Value {
    this.sync();
    return this.value;
  }

  /** Stores the value in memory over the `damaged` text, if that is still what is there. */
  startAfresh(damaged: string): void {
    this.sync();
    if (this.problem === 'damaged' && this.unreadable === damaged) this.write(this.value);
    this.changed.send();
  }

  /** Joins what is stored and what is unsaved. Returns what was stored, unless that can't be read. */
  private sync(): Value | undefined {
    const stored = this.read();
    if (stored === undefined) return undefined;
    this.value = this.unsaved.reduce<Value>((value, pending) => pending(value), stored);
    this.problem = this.unreadable = undefined;
    if (this.unsaved.length > 0) this.write(this.value);
    return stored;
  }

  /** Stores a value that leaves nothing unsaved. */
  private write(value: Value): boolean {
    const isWritten = this.put(value);
    this.problem = isWritten ? undefined : 'full';
    if (isWritten) [this.unsaved, this.unreadable] = [[], undefined];
    return isWritten;
  }

  private put(value: Value): boolean {
    try {
      this.storage().setItem(this.format.key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  private read(): Value | undefined {
    let text;
    try {
      text = this.storage().getItem(this.format.key);
    } catch {
      this.problem = 'blocked';
      return undefined;
    }
    try {
      return text === null ? this.format.empty : this.format.read(JSON.parse(text));
    } catch (error) {
      this.unreadable = text ?? undefined;
      this.problem = error instanceof NewerVersionError ? 'newer' : 'damaged';
      return undefined;
    }
  }
}
