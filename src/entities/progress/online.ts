import * as v from 'valibot';
import { Count, refuseNewer, type StoredFormat } from '../../engine/sim/stored-format.ts';

const VERSION = 1;
/** So that a server that never comes back can't fill the storage. */
const MOST_UNSENT = 100;

const Unsent = v.object({
  replay: v.string(),
  score: Count,
  /** The room whose race it was. */
  room: v.optional(v.string()),
});

const AccountSchema = v.object({
  version: v.literal(VERSION),
  /** Once the player has agreed to play on `server`. Whoever has the key can act as them. */
  player: v.optional(v.object({ key: v.string(), name: v.string(), server: v.string() })),
  /** Oldest first. */
  unsent: v.array(Unsent),
});

export type Unsent = v.InferOutput<typeof Unsent>;
export type Account = v.InferOutput<typeof AccountSchema>;

export const ONLINE_FORMAT: StoredFormat<Account> = {
  key: 'inkhop.online',
  empty: { version: VERSION, unsent: [] },
  read(json) {
    refuseNewer(json, VERSION);
    return v.parse(AccountSchema, json);
  },
};

export const withoutUnsent = (account: Account, { replay }: Unsent): Account => ({
  ...account,
  unsent: account.unsent.filter((other) => other.replay !== replay),
});

/** Nothing is kept for a player who has not joined. Past the limit, the lowest score goes. */
export function withUnsent(account: Account, run: Unsent): Account {
  if (!account.player || account.unsent.some(({ replay }) => replay === run.replay)) return account;
  const added = { ...account, unsent: [...account.unsent, run] };
  if (added.unsent.length <= MOST_UNSENT) return added;
  return withoutUnsent(
    added,
    account.unsent.reduce((lowest, other) => (other.score < lowest.score ? other : lowest)),
  );
}

/** A device that has joined stays the player that it is, and takes only that player's runs. */
export function mergeAccounts(mine: Account, theirs: Account): Account {
  if (!mine.player) return theirs;
  return mine.player.key === theirs.player?.key ? theirs.unsent.reduce(withUnsent, mine) : mine;
}
