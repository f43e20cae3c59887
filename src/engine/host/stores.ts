import type { StoredFormat } from '../sim/stored-format.ts';
import { Signal } from './signal.ts';
import { Store, type StorageSource } from './store.ts';

/** One tab's stores. Each is opened when it is first asked for, so its format can load on demand. */
export class Stores {
  /** Sent with a store's key once it has taken in what another tab wrote. */
  readonly writtenElsewhere = new Signal<string>();
  private readonly opened = new Map<string, unknown>();

  constructor(
    readonly storage: StorageSource = () => localStorage,
    private readonly tabs: Partial<EventTarget> = globalThis,
  ) {}

  of<Value>(format: StoredFormat<Value>): Store<Value> {
    let store = this.opened.get(format.key) as Store<Value> | undefined;
    if (store) return store;
    this.opened.set(format.key, (store = new Store(format, this.storage, this.tabs)));
    store.writtenElsewhere.listen(() => this.writtenElsewhere.send(format.key));
    return store;
  }

  /** Whether a reload would lose something that only this tab holds. */
  get hasUnsaved(): boolean {
    return [...this.opened.values()].some((store) => (store as Store<unknown>).hasUnsaved);
  }
}
