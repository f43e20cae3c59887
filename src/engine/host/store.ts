import { NewerVersionError, type StoredFormat } from '../sim/stored-format.ts';
import { Signal } from './signal.ts';

export type StoreProblem = 'blocked' | 'full' | 'damaged' | 'newer';

/** A getter, because merely naming `localStorage` throws where it is blocked. */
export type StorageSource = () => Pick<Storage, 'getItem' | 'setItem'>;

/** Sent with a store's key once it has taken in what another tab wrote. */
export const writtenElsewhere = new Signal<string>();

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
  private unsaved: ((value: Value) => Value)[] = [];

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
      writtenElsewhere.send(format.key);
    });
  }

  /** Applies `change` to what is stored now, which another tab may have added to. */
  update(change: (value: Value) => Value): void {
    this.unsaved.push(change);
    if (!this.sync()) this.value = change(this.value);
    this.changed.send();
  }

  /** Stores the value in memory over the `damaged` text, if that is still what is there. */
  startAfresh(damaged: string): void {
    if (!this.sync() && this.problem === 'damaged' && this.unreadable === damaged) this.write();
    this.changed.send();
  }

  /** Joins what is stored and what is unsaved. False where the storage can't be read. */
  private sync(): boolean {
    const stored = this.read();
    if (stored === undefined) return false;
    this.value = this.unsaved.reduce<Value>((value, pending) => pending(value), stored);
    this.problem = this.unreadable = undefined;
    if (this.unsaved.length > 0) this.write();
    return true;
  }

  private write(): void {
    try {
      this.storage().setItem(this.format.key, JSON.stringify(this.value));
      this.unsaved = [];
      this.problem = this.unreadable = undefined;
    } catch {
      this.problem = 'full';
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
