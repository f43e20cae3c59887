import { Signal } from '../../engine/host/signal.ts';
import type { Store } from '../../engine/host/store.ts';
import { withoutUnsent, type Account, type Unsent } from '../../entities/progress/online.ts';
import { ServerError } from './server.ts';

const RETRY_MS = { first: 1000, most: 30_000 };
/** A run that is refused for one of these will never be taken. */
const FINAL: readonly ServerError['cause'][] = ['bad-input', 'too-large', 'unproved', 'not-now', 'not-found'];

/** Sends the runs that wait, one at a time, and forgets each only once the server has answered for it. */
export class Courier {
  /** Whether the last try found no server. */
  isHeldUp = false;
  readonly changed = new Signal();
  /** Left for another visit, when the server or its proxy may take them. */
  private readonly putAside = new Set<string>();
  private round: Promise<void> | undefined;
  private waitMs = RETRY_MS.first;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: Store<Account>,
    /** Throws a ServerError. */
    private readonly send: (run: Unsent) => Promise<void>,
    private readonly maySend: () => boolean,
  ) {}

  /** Ends once all is sent, or the server is found to be away. It never rejects. */
  deliver(): Promise<void> {
    if (!this.next) return this.round ?? Promise.resolve();
    return (this.round ??= this.sendAll());
  }

  private async sendAll(): Promise<void> {
    clearTimeout(this.timer);
    for (let run = this.next; run; run = this.next) {
      const error = await this.send(run).catch((thrown: unknown) =>
        thrown instanceof ServerError ? thrown : new ServerError('strange'),
      );
      this.isHeldUp = error?.cause === 'away';
      if (this.isHeldUp) {
        this.retryLater(error?.retryMs ?? 0);
        break;
      }
      this.waitMs = RETRY_MS.first;
      const done = run;
      if (!error || FINAL.includes(error.cause)) this.store.update((account) => withoutUnsent(account, done));
      else this.putAside.add(run.replay);
    }
    this.round = undefined;
    this.changed.send();
  }

  /** Others wait for a race's result. The rest go in order, as a level of Bricks is proved by the one before. */
  private get next(): Unsent | undefined {
    const waiting = this.maySend()
      ? this.store.value.unsent.filter(({ replay }) => !this.putAside.has(replay))
      : [];
    return waiting.find(({ room }) => room) ?? waiting[0];
  }

  private retryLater(askedMs: number): void {
    // Spread out, so that a class does not come back all at once.
    this.timer = setTimeout(
      () => void this.deliver(),
      Math.max(askedMs, this.waitMs) * (1 + Math.random() / 2),
    );
    this.waitMs = Math.min(2 * this.waitMs, RETRY_MS.most);
  }
}
