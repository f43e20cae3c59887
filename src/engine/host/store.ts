import { NewerVersionError, type StoredFormat } from '../sim/stored-format.ts';
import { Signal } from './signal.ts';

export type StoreProblem = 'blocked' | 'full' | 'damaged' | 'newer';

/** A getter, because merely naming `localStorage` throws where it is blocked. */
export type StorageSource = () => Pick<Storage, 'getItem' | 'setItem'>;

/**
 * One value kept across visits. It works on in memory whatever the storage does, and never
 * overwrites what it could not read.
 */
export class Store<Value> {
  value: Value;
  /** Why the value is not being saved. */
  problem: StoreProblem | undefined;
  readonly changed = new Signal();
  private unsaved: ((value: Value) => Value)[] = [];

  constructor(
    private readonly format: StoredFormat<Value>,
    private readonly storage: StorageSource = () => localStorage,
  ) {
    this.value = this.read() ?? format.empty;
  }

  /** Applies `change` to what is stored now, which another tab may have added to. */
  update(change: (value: Value) => Value): void {
    this.unsaved.push(change);
    const stored = this.read();
    if (stored === undefined) {
      this.value = change(this.value);
    } else {
      this.value = this.unsaved.reduce<Value>((value, pending) => pending(value), stored);
      this.write();
    }
    this.changed.send();
  }

  private write(): void {
    try {
      this.storage().setItem(this.format.key, JSON.stringify(this.value));
      this.unsaved = [];
      this.problem = undefined;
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
      this.problem = error instanceof NewerVersionError ? 'newer' : 'damaged';
      return undefined;
    }
  }
}
