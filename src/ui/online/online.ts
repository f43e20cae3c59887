// The page's side of playing together. It loads only where the site names a server.
import { Signal } from '../../engine/host/signal.ts';
import type { Store } from '../../engine/host/store.ts';
import type { Stores } from '../../engine/host/stores.ts';
import type { AnswerOf, EndpointName, InputOf } from '../../entities/online/api.ts';
import { ONLINE_FORMAT, withUnsent, type Account, type Unsent } from '../../entities/progress/online.ts';
import { REPLAYS_FORMAT } from '../../entities/progress/replays.ts';
import { Courier } from './courier.ts';
import { callServer, ServerError } from './server.ts';

const KEY_WORDS = 6;

const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(KEY_WORDS)), (word) =>
    word.toString(16).padStart(8, '0'),
  ).join('');

export class Online {
  readonly store: Store<Account>;
  readonly courier: Courier;
  /** Sent with each run that the server has stored. */
  readonly stored = new Signal<AnswerOf<'sendRun'>>();
  /** Kept from one try at joining to the next, so that a lost answer makes no second player. */
  private unusedKey = newKey();
  private hasIntroduced = false;

  /** `server` is a whole address, and ends in a slash. */
  constructor(
    readonly server: string,
    private readonly stores: Stores,
  ) {
    this.store = stores.of(ONLINE_FORMAT);
    this.courier = new Courier(
      this.store,
      (run) => this.send(run),
      () => this.player !== undefined,
    );
    this.store.changed.listen(() => void this.courier.deliver());
  }

  /** Once they have agreed to this server. Until then, nothing of theirs is sent. */
  get player(): Account['player'] {
    const { player } = this.store.value;
    return player?.server === this.server ? player : undefined;
  }

  /** Throws a ServerError. */
  async call<Name extends EndpointName>(name: Name, input: InputOf<Name>): Promise<AnswerOf<Name>> {
    const ask = () => callServer(this.server, this.player?.key, name, input);
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ServerError) || error.cause !== 'unknown-player') throw error;
      await this.introduce();
      return ask();
    }
  }

  /** Agrees to this server, or changes the name. A newcomer's best runs so far are sent too. */
  async join(name: string): Promise<void> {
    const isNew = this.player === undefined;
    const key = this.store.latest.player?.key ?? this.unusedKey;
    await callServer(this.server, key, 'setName', { name });
    this.hasIntroduced = true;
    this.store.update((account) => ({ ...account, player: { key, name, server: this.server } }));
    if (!isNew) return;
    for (const { best } of Object.values(this.stores.of(REPLAYS_FORMAT).value.runs))
      this.post({ replay: best.text, score: best.score });
  }

  /** Deletes all that the server holds of the player. */
  async leave(): Promise<void> {
    // Or a run on its way would bring the player back.
    await this.courier.deliver();
    await this.call('deletePlayer', {});
    this.unusedKey = newKey();
    this.store.update(() => ONLINE_FORMAT.empty);
  }

  post(run: Unsent): void {
    this.store.update((account) => withUnsent(account, run));
  }

  /** A short address for a `replay=…` or `level=…` fragment. */
  async shorten(fragment: string): Promise<string> {
    return `${this.server}s/${(await this.call('makeLink', { fragment })).id}`;
  }

  /** The server may have lost the player, as when it goes back to a backup. */
  private async introduce(): Promise<void> {
    const { key, name = '' } = this.player ?? {};
    await callServer(this.server, key, 'setName', { name });
    this.hasIntroduced = true;
  }

  private async send({ replay, room }: Unsent): Promise<void> {
    if (!this.hasIntroduced) await this.introduce();
    if (room) await this.call('sendResult', { code: room, replay });
    else this.stored.send(await this.call('sendRun', { replay }));
  }
}
